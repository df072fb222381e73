import { median } from "@/tests/support/statistics.ts";

/** Runs the trials in turn, so that they meet the same noise, and returns each one's medians. */
export async function alternate<Name extends string, Figure extends string>(
  rounds: number,
  trials: Record<Name, () => Promise<Record<Figure, number>>>,
): Promise<Record<Name, Record<Figure, number>>> {
  const names = Object.keys(trials) as Name[];
  const results = names.map((): Record<Figure, number>[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, name] of names.entries()) results[index].push(await trials[name]());
  }
  return recordOf(names, (_, index) => mediansOf(results[index]));
}

/** Returns how many milliseconds some work takes. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

function mediansOf<Key extends string>(results: Record<Key, number>[]): Record<Key, number> {
  const keys = Object.keys(results[0]) as Key[];
  return recordOf(keys, (key) => median(results.map((result) => result[key])));
}

function recordOf<Key extends string, T>(
  keys: Key[],
  valueOf: (key: Key, index: number) => T,
): Record<Key, T> {
  return Object.fromEntries(keys.map((key, at) => [key, valueOf(key, at)])) as Record<Key, T>;
}
