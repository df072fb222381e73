import { Busboy } from "@fastify/busboy";
import { Overloaded } from "@/lib/queue.ts";
import { MAX_FIELDS, tooManyFields } from "@/routes/middleware/form.ts";
import { Refusal, unreadable } from "@/routes/refusal.ts";
import { TempFile } from "./temp_file.ts";

/** A field or a file of a multipart form; `content` is missing if the part passed its limit. */
export interface Part {
  name: string;
  filename?: string;
  content?: TempFile;
}

/** Returns the most bytes that a part may have, by its name and its first four bytes. */
export type PartLimit = (name: string, start: Uint8Array) => number;

/** One event of the parser: the start of a part, a piece of it, or, with neither, its end. */
interface Step {
  head?: Part;
  piece?: Uint8Array;
}

const START_BYTES = 4;

/** Yields a form's parts as they arrive, none past its limit; `cleanUp` disposes of their contents. */
export async function* partsOf(
  type: string,
  body: AsyncIterable<Uint8Array>,
  mostBytes: PartLimit,
  cleanUp: Disposable[],
): AsyncGenerator<Part> {
  let [part, start]: [Part | undefined, number[]] = [undefined, []];
  for await (const { head, piece } of stepsOf(type, body)) {
    if (head) {
      [part, start] = [{ ...head, content: new TempFile() }, []];
      cleanUp.push(part.content!);
    }
    if (!part || head) continue;
    start.push(...piece?.subarray(0, START_BYTES - start.length) ?? []);
    if (piece) await part.content!.add(piece);
    // A part that is too large is reported at once, so that the request is refused without waiting.
    const isTooLarge = part.content!.size > mostBytes(part.name, Uint8Array.from(start));
    if (piece && !isTooLarge) continue;
    yield isTooLarge ? { ...part, content: undefined } : part;
    part = undefined;
  }
}

async function* stepsOf(type: string, body: AsyncIterable<Uint8Array>): AsyncGenerator<Step> {
  const steps: Step[][] = [];
  try {
    const { write, end } = parserFor(type, steps);
    for await (const chunk of body) {
      await write(chunk);
      yield* taken(steps);
    }
    await end();
    yield* taken(steps);
  } catch (error) {
    throw error instanceof Refusal || error instanceof Overloaded ? error : unreadable();
  }
}

// A part's stream may end after the next one has begun, so each has a queue of its own.
function* taken(queues: Step[][]): Generator<Step> {
  while (queues.length > 0) {
    const steps = queues[0].splice(0);
    const isOver = steps.some(({ head, piece }) => !head && !piece);
    yield* steps;
    if (!isOver) return;
    queues.shift();
  }
}

interface Parser {
  write(chunk: Uint8Array): Promise<void>;
  end(): Promise<void>;
}

function parserFor(type: string, queues: Step[][]): Parser {
  const headers = { "content-type": type };
  const busboy = new Busboy({ headers, isPartAFile: () => true, limits: { parts: MAX_FIELDS } });
  const ended = Promise.withResolvers<void>();
  // An error between two writes is thrown by the next write, and must not be an unhandled
  // rejection.
  ended.promise.catch(() => {});
  busboy.on("finish", ended.resolve).on("error", ended.reject);
  busboy.on("partsLimit", () => ended.reject(tooManyFields()));
  busboy.on("file", (name, stream, filename) => {
    const steps: Step[] = [{ head: { name, filename } }];
    queues.push(steps);
    stream.on("error", ended.reject).on("end", () => steps.push({}));
    stream.on("data", (piece) => steps.push({ piece }));
  });
  return {
    // Busboy never calls back after an error, so a write also settles when the parser ends.
    write: (chunk) =>
      Promise.race([new Promise<void>((done) => busboy.write(chunk, () => done())), ended.promise]),
    end: () => (busboy.end(), ended.promise),
  };
}
