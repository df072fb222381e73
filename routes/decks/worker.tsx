// The worker process for heavy work on decks. `worker_tasks.ts` is its only caller.
import { Buffer } from "node:buffer";
import { type Batch, batchOf, type ImportInput } from "@/decks/batch.ts";
import {
  type Deck,
  type DeckRefusal,
  type FileFault,
  mapSides,
  type MediumKind,
} from "@/decks/deck.ts";
import { listingIn, listingsBySheet } from "@/decks/list/fitting.ts";
import {
  type Medium,
  mediumFromUpload,
  type MediumInfo,
  type UploadedFile,
} from "@/decks/media.ts";
import { serveWorker } from "@/lib/worker.ts";
import type { Language } from "@/locales/languages.ts";
import { translatorFor } from "@/locales/locales.ts";
import { PrintPage } from "@/views/decks/print.tsx";
import type { Viewer } from "@/views/viewer.ts";

/** A viewer as plain data, which can be sent to a worker. */
export type PlainViewer = Omit<Viewer, "t" | "idempotencyKey"> & { language: Language };

/** An uploaded file that has been sent to the worker, by its number in this task. */
export interface SentFile {
  name: string;
  /** Absent for a file that was too large to be received. */
  number?: number;
}

/** What the worker can be asked to do. */
export type WorkerApi = typeof api;

// The current task's uploaded files, and the pictures and sounds that it has made, by hash.
const files = new Map<number, Uint8Array[]>();
const media = new Map<string, Medium["bytes"]>();

const api = {
  /** Adds a piece to an uploaded file. */
  receive(file: number, piece: Uint8Array): void {
    files.set(file, [...files.get(file) ?? [], piece]);
  },

  async batchOf(
    { file, pictures, ...rest }: ImportInput<SentFile>,
    least: number,
  ): Promise<Batch<MediumInfo> | DeckRefusal> {
    const input = { ...rest, file: file && opened(file), pictures: pictures.map(opened) };
    const batch = await batchOf(input, least);
    if ("refused" in batch) return batch;
    const pairs = mapSides(batch.pairs, ({ picture, sound, ...words }) => {
      return { ...words, picture: picture && kept(picture), sound: sound && kept(sound) };
    });
    return { ...batch, pairs };
  },

  async mediumFrom(kind: MediumKind, file: SentFile): Promise<MediumInfo | FileFault> {
    const made = await mediumFromUpload(kind, opened(file));
    return "cause" in made ? made : kept(made);
  },

  /** Returns the content of a picture or a sound that an earlier call has described. */
  bytesOf: (hash: string): Promise<Uint8Array> => media.get(hash)!(),

  listingIn,
  listingsBySheet,

  async print(deck: Deck, { language, ...rest }: PlainViewer): Promise<string> {
    // The page has no form.
    const viewer = { ...rest, t: await translatorFor(language), idempotencyKey: () => "" };
    return String(<PrintPage viewer={viewer} deck={deck} />);
  },

  /** Clears the current task's files. */
  reset(): void {
    files.clear();
    media.clear();
  },
};

function opened({ name, number }: SentFile): UploadedFile {
  if (number === undefined) return { name };
  return { name, bytes: () => Buffer.concat(files.get(number) ?? []) };
}

function kept({ bytes, ...info }: Medium): MediumInfo {
  media.set(info.hash, bytes);
  return info;
}

serveWorker(api);
