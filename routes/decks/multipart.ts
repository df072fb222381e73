import { Busboy } from "@fastify/busboy";
import { Buffer } from "node:buffer";
import { Refusal, unreadable } from "../refusal.ts";
import { type BodyLimit, piecesOf } from "./limited.ts";

/** A field or a file of a multipart form; `bytes` is missing if the part passed its limit. */
export interface Part {
  name: string;
  filename?: string;
  bytes?: Uint8Array;
}

/** Returns the most bytes that a part may have, by its name and its first four bytes. */
export type PartLimit = (name: string, start: Uint8Array) => number;

const MOST_PARTS = 1000;
const START_BYTES = 4;

/** Yields a form's parts as they arrive, holding one at a time and none past its limit. */
export async function* partsOf(
  request: Request,
  limit: BodyLimit,
  mostBytes: PartLimit,
): AsyncGenerator<Part> {
  const ready: Part[] = [];
  try {
    const { write, end } = parserFor(request, mostBytes, (part) => ready.push(part));
    for await (const chunk of piecesOf(request, limit)) {
      await write(chunk);
      yield* ready.splice(0);
    }
    await end();
    yield* ready;
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable();
  }
}

interface Parser {
  write(chunk: Uint8Array): Promise<void>;
  end(): Promise<void>;
}

function parserFor(
  request: Request,
  mostBytes: PartLimit,
  take: (part: Part) => void,
): Parser {
  const headers = { "content-type": request.headers.get("content-type")! };
  const busboy = new Busboy({ headers, isPartAFile: () => true, limits: { parts: MOST_PARTS } });
  const ended = Promise.withResolvers<void>();
  // Busboy never calls back after an error, so each step also ends when the whole does.
  const step = (act: (done: () => void) => void) =>
    Promise.race([new Promise<void>((done) => act(() => done())), ended.promise]);
  // An error between two steps is met by the next one, and must not count as unhandled.
  ended.promise.catch(() => {});
  busboy.on("finish", ended.resolve).on("error", ended.reject).on("partsLimit", ended.reject);
  busboy.on("file", (name, stream, filename) => {
    collect(
      stream.on("error", ended.reject),
      (start) => mostBytes(name, start),
      (bytes) => take({ name, filename, bytes }),
    );
  });
  return {
    write: (chunk) => step((done) => busboy.write(chunk, done)),
    end: () => step(() => busboy.end()),
  };
}

// Reports a part that is too large at once, so that the request can be refused without waiting.
function collect(
  stream: NodeJS.ReadableStream,
  mostBytes: (start: Uint8Array) => number,
  done: (bytes?: Uint8Array) => void,
): void {
  const chunks: Uint8Array[] = [];
  let [size, most] = [0, Infinity];
  stream.on("data", (chunk: Uint8Array) => {
    if (size > most) return;
    chunks.push(chunk);
    if (size < START_BYTES) most = mostBytes(Buffer.concat(chunks, START_BYTES));
    size += chunk.length;
    if (size <= most) return;
    chunks.length = 0;
    done();
  });
  stream.on("end", () => size <= most && done(Buffer.concat(chunks)));
}
