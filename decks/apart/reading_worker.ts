import { mapSides, type Sides } from "../deck.ts";
import type { Package, PackedFile } from "../import/imported.ts";
import { openFile } from "../import/open.ts";
import type { FileRefusal } from "../import/refusal.ts";
import { type Listing, listingIn } from "../list/fitting.ts";
import type { ListChoices, ListRefusal } from "../list/reading.ts";
import { sourceOf } from "../list/source.ts";
import { cardSound, type Sound, type SoundRefusal } from "../sound.ts";
import { serveJobs } from "./thread.ts";

/** A package with its media by their names, which can pass between threads. */
export interface Described extends Omit<Package, "pairs"> {
  pairs: Sides[];
}

/** What the reading thread can be asked to do. */
export type ReadingJobs = typeof JOBS;

const packages = new Map<string, Map<string, PackedFile>>();

const JOBS = {
  list: listingIn,
  open,
  sound,
  medium,
  close: (id: string) => packages.delete(id),
};

serveJobs(JOBS);

async function open(
  id: string,
  bytes: Uint8Array,
  choices: ListChoices,
  least: number,
): Promise<{ described: Described } | Listing | ListRefusal | FileRefusal> {
  const opened = await openFile(bytes) ?? { source: sourceOf(bytes) };
  if ("refused" in opened) return opened;
  if ("package" in opened) return { described: described(id, opened.package) };
  return "refused" in opened.source ? opened.source : listingIn(opened.source, choices, least);
}

// The bytes are handed over with their whole buffer, so a part of a larger one is copied.
async function medium(id: string, name: string): Promise<Uint8Array> {
  const bytes = await packages.get(id)!.get(name)!.bytes();
  return bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
}

async function sound(bytes: Uint8Array): Promise<Pick<Sound, "type"> | SoundRefusal> {
  const checked = await cardSound(bytes);
  return "refused" in checked ? checked : { type: checked.type };
}

function described(id: string, pack: Package): Described {
  const files = new Map<string, PackedFile>();
  const named = (file?: PackedFile) => {
    if (file) files.set(file.name, file);
    return file?.name;
  };
  packages.set(id, files);
  const pairs = mapSides(pack.pairs, ({ picture, sound, ...words }) => {
    return { ...words, picture: named(picture), sound: named(sound) };
  });
  return { ...pack, pairs };
}
