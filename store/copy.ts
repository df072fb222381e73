import type { Backend, Key, StoredEntry } from "./backends/backend.ts";
import { nameOf } from "./backends/names.ts";
import { PROBES } from "./probe.ts";

/** How much has been copied and read back. */
export interface Copied {
  records: number;
  characters: number;
}

// A record may hold megabytes, so pages are short.
const PAGE = 16;

// KV takes 800 KiB in a commit, and a character takes three bytes at most.
const COMMIT = { records: 90, characters: 200_000 };

/** Copies every living record, as it is stored, into an empty database, and yields its progress. */
export async function* copyAll(from: Backend, to: Backend, now: number): AsyncGenerator<Copied> {
  for await (const { key } of recordsIn(to, now)) {
    throw new Error(`the target is not empty: it holds ${key[0]}`);
  }
  const progress = { records: 0, characters: 0 };
  for await (const entries of inCommits(recordsIn(from, now))) {
    await write(to, entries);
    await Promise.all(entries.map((entry) => check(to, entry)));
    progress.records += entries.length;
    progress.characters += lengthOf(entries);
    yield { ...progress };
  }
}

async function* recordsIn(backend: Backend, now: number): AsyncGenerator<StoredEntry> {
  let after: Key | undefined;
  do {
    const page = await backend.list([], { limit: PAGE, after });
    yield* page.filter(({ key, expires }) => expires > now && key[0] !== PROBES.name);
    after = page.at(-1)?.key;
  } while (after);
}

async function* inCommits(records: AsyncIterable<StoredEntry>): AsyncGenerator<StoredEntry[]> {
  const entries: StoredEntry[] = [];
  for await (const entry of records) {
    const isFull = entries.length === COMMIT.records ||
      lengthOf(entries) + entry.text.length > COMMIT.characters;
    if (isFull && entries.length > 0) yield entries.splice(0);
    entries.push(entry);
  }
  if (entries.length > 0) yield entries;
}

async function write(to: Backend, entries: StoredEntry[]): Promise<void> {
  await to.commit(
    [],
    entries.map(({ key, text, expires }) => ({ key, content: { text, expires } })),
  );
}

async function check(to: Backend, { key, text, expires }: StoredEntry): Promise<void> {
  const copy = await to.get(key);
  if (copy?.text === text && copy.expires === expires) return;
  throw new Error(`${nameOf(key)} was not read back as it was written`);
}

function lengthOf(entries: StoredEntry[]): number {
  return entries.reduce((sum, { text }) => sum + text.length, 0);
}
