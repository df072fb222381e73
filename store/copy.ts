import type { Backend, Key, StoredEntry } from "./backends/backend.ts";
import { METADATA } from "./probe.ts";

/** How much has been copied and read back, and the keys of the records that could not be read. */
export interface Copied {
  records: number;
  characters: number;
  damaged: Key[];
}

// It is in the target from before the first record until after the last.
const UNFINISHED: Key = [METADATA, "copy"];

// KV takes 800 KiB in a commit, and a character takes three bytes at most.
const COMMIT = { records: 90, characters: 200_000 };

/**
 * Copies every record that has not expired by `now`, as it is stored, and yields its progress. The
 * target must be empty, or hold an unfinished copy, which is then replaced.
 */
export async function* copyAll(from: Backend, to: Backend, now: number): AsyncGenerator<Copied> {
  if (await holdsUnfinishedCopy(to)) await removeAll(to);
  for await (const { key } of recordsIn(to, now)) {
    throw new Error(`the target is not empty: it holds ${key[0]}`);
  }
  await to.commit([], [{ key: UNFINISHED, content: { text: "true", expires: 1e14 } }]);
  const progress: Copied = { records: 0, characters: 0, damaged: [] };
  for await (const batch of inCommits(recordsIn(from, now))) {
    const { whole = [], damaged = [] } = Object.groupBy(
      batch,
      ({ text }) => text ? "whole" : "damaged",
    );
    await write(to, whole);
    await Promise.all(whole.map((entry) => check(to, entry)));
    progress.records += whole.length;
    progress.characters += lengthOf(whole);
    progress.damaged.push(...damaged.map(({ key }) => key));
    yield { ...progress };
  }
  await to.commit([], [{ key: UNFINISHED }]);
}

/** Tells whether a copy into a database was begun and not finished. */
export async function holdsUnfinishedCopy(backend: Backend): Promise<boolean> {
  return await backend.get(UNFINISHED) !== undefined;
}

async function* recordsIn(backend: Backend, now: number): AsyncGenerator<StoredEntry> {
  for await (const entry of backend.scan()) {
    if (entry.expires > now && entry.key[0] !== METADATA) yield entry;
  }
}

async function removeAll(backend: Backend): Promise<void> {
  let after: Key | undefined;
  do {
    const page = await backend.list([], { limit: 16, after });
    const copied = page.filter(({ key }) => key[0] !== METADATA);
    await backend.commit(copied, copied.map(({ key }) => ({ key })));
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
  throw new Error(`a record of the kind ${key[0]} was not read back as it was written`);
}

function lengthOf(entries: StoredEntry[]): number {
  return entries.reduce((sum, { text }) => sum + text.length, 0);
}
