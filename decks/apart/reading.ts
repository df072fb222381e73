import { mapSides } from "../deck.ts";
import type { Package, Source } from "../import/imported.ts";
import type { FileRefusal } from "../import/refusal.ts";
import type { Listing } from "../list/fitting.ts";
import type { ListChoices, ListRefusal } from "../list/reading.ts";
import { cardSound, type Sound, type SoundRefusal } from "../sound.ts";
import type { Described, ReadingJobs } from "./reading_worker.ts";
import { Thread } from "./thread.ts";

/** A file that has been uploaded, and lies aside until it is read. */
export interface UploadedFile {
  name: string;
  /** Loads it into a buffer of its own. */
  bytes(): Promise<Uint8Array<ArrayBuffer>>;
  /** Aborted when its request is over, and with it the need for anything inside the file. */
  done: AbortSignal;
}

// What is this short is read sooner than a thread is started.
const SHORT = { characters: 4000, soundBytes: 200_000 };

const thread = new Thread<ReadingJobs>(new URL("./reading_worker.ts", import.meta.url));

/** Reads a list that must hold at least so many pairs, off the serving thread unless it is short. */
export async function listingOf(
  source: Source,
  choices: ListChoices,
  least: number,
): Promise<Listing | ListRefusal> {
  const isShort = "text" in source && source.text.length <= SHORT.characters;
  if (!isShort) return await thread.run("list", [source, choices, least]);
  // The readers and their libraries are loaded on first use, so that the server starts at once.
  const { listingIn } = await import("../list/fitting.ts");
  return listingIn(source, choices, least);
}

/** Reads a file off the serving thread, where a package stays open for its media to be fetched. */
export async function contentsOf(
  file: UploadedFile,
  choices: ListChoices,
  least: number,
): Promise<{ package: Package } | Listing | ListRefusal | FileRefusal> {
  const [id, bytes, release] = [crypto.randomUUID(), await file.bytes(), thread.hold()];
  file.done.addEventListener("abort", () => {
    thread.run("close", [id]).catch(() => {}).finally(release);
  });
  const read = await thread.run("open", [id, bytes, choices, least], [bytes.buffer]);
  return "described" in read ? { package: revived(id, read.described) } : read;
}

/** Checks a sound, off the serving thread unless it is short. */
export async function soundOf(bytes: Uint8Array): Promise<Sound | SoundRefusal> {
  if (bytes.length <= SHORT.soundBytes) return await cardSound(bytes);
  const checked = await thread.run("sound", [bytes]);
  return "refused" in checked ? checked : { ...checked, bytes };
}

function revived(id: string, described: Described): Package {
  const file = (name?: string) =>
    name === undefined ? name : { name, bytes: () => thread.run("medium", [id, name]) };
  const pairs = mapSides(described.pairs, ({ picture, sound, ...words }) => {
    return { ...words, picture: file(picture), sound: file(sound) };
  });
  return { ...described, pairs };
}
