// Work on decks that would keep other players waiting. Each task waits in one queue, and runs in a
// worker process (`worker.tsx`).
import type { Remote } from "comlink";
import { type Batch, batchOf, type ImportInput, listingOf, mediaOf } from "@/decks/batch.ts";
import {
  type Deck,
  type DeckRefusal,
  type FileFault,
  mapSides,
  type MediumKind,
} from "@/decks/deck.ts";
import type { Source } from "@/decks/import/imported.ts";
import type { Listing } from "@/decks/list/fitting.ts";
import type { ListChoices, ListRefusal } from "@/decks/list/reading.ts";
import type { Medium, MediumInfo } from "@/decks/media.ts";
import { WorkerPool } from "@/lib/worker.ts";
import type { Ctx } from "@/routes/env.ts";
import { clientOf } from "@/routes/middleware/client.ts";
import { TempFile } from "./temp_file.ts";
import type { ReceivedFile } from "./upload.ts";
import type { SentFile, WorkerApi } from "./worker.tsx";

// A text this short is parsed in less time than a worker takes to start.
const SHORT_TEXT = 4000;

const workers = new WorkerPool<WorkerApi>(new URL("./worker.tsx", import.meta.url));

/** Makes pairs of a form's text, file and pictures, of which a list must hold at least `least`. */
export function importBatch(
  c: Ctx,
  input: ImportInput<ReceivedFile>,
  least: number,
): Promise<Batch | DeckRefusal> {
  const { text = "", file, pictures } = input;
  if (!file && pictures.length === 0 && text.length <= SHORT_TEXT) {
    return batchOf({ ...input, file, pictures: [] }, least);
  }
  return inWorker(c, async (worker) => {
    const sentFile = file && await send(worker, file, 0);
    const sent = await Array.fromAsync(pictures, (picture, at) => send(worker, picture, at + 1));
    const batch = await worker.batchOf({ ...input, file: sentFile, pictures: sent }, least) as
      | Batch<MediumInfo>
      | DeckRefusal;
    if ("refused" in batch) return batch;
    const media = new Map<string, Medium>();
    for (const info of mediaOf(batch)) {
      if (!media.has(info.hash)) media.set(info.hash, await receiveMedium(c, worker, info));
    }
    const pairs = mapSides(batch.pairs, ({ picture, sound, ...words }) => {
      return {
        ...words,
        picture: picture && media.get(picture.hash),
        sound: sound && media.get(sound.hash),
      };
    });
    return { ...batch, pairs };
  });
}

/** Makes an uploaded picture or sound ready for a card, or says why it cannot be. */
export function importMedium(
  c: Ctx,
  kind: MediumKind,
  file: ReceivedFile,
): Promise<Medium | FileFault> {
  return inWorker(c, async (worker) => {
    const made = await worker.mediumFrom(kind, await send(worker, file, 0));
    return "cause" in made ? made : await receiveMedium(c, worker, made);
  });
}

/** Reads a deck's stored list in another way. */
export function readAgain(
  c: Ctx,
  source: Source,
  choices: ListChoices,
): Promise<Listing | ListRefusal> {
  const isShort = "text" in source && source.text.length <= SHORT_TEXT;
  return isShort
    ? listingOf(source, choices, 1)
    : inWorker(c, async (worker) => await worker.listingIn(source, choices, 1));
}

/** Reads each sheet of a deck's stored list as a list of its own. */
export function readEachSheet(c: Ctx, source: Source, choices: ListChoices): Promise<Listing[]> {
  return inWorker(c, (worker) => worker.listingsBySheet(source, choices));
}

/** Renders the page of a long deck's cards to print. */
export function printLongDeck(c: Ctx, deck: Deck): Promise<string> {
  const { t: { language }, idempotencyKey: _, ...viewer } = c.get("viewer");
  return inWorker(c, (worker) => worker.print(deck, { ...viewer, language }));
}

function inWorker<T>(c: Ctx, task: (worker: Remote<WorkerApi>) => Promise<T>): Promise<T> {
  return c.get("instance").heavyWork.run(clientOf(c), () =>
    workers.run(async (worker) => {
      const result = await task(worker);
      await worker.reset();
      return result;
    }));
}

// A file goes in pieces, so that the server never holds all of it.
async function send(
  worker: Remote<WorkerApi>,
  { name, content }: ReceivedFile,
  number: number,
): Promise<SentFile> {
  if (!content) return { name };
  for await (const piece of content.pieces()) await worker.receive(number, piece);
  return { name, number };
}

// A package's sounds may come to 300 MiB, so each waits in a temporary file until it is stored.
async function receiveMedium(c: Ctx, worker: Remote<WorkerApi>, info: MediumInfo): Promise<Medium> {
  const content = new TempFile();
  c.get("cleanUp")!.push(content, c.get("instance").heavyWork.reserve(info.size));
  await content.add(await worker.bytesOf(info.hash));
  return { ...info, bytes: () => content.bytes() };
}
