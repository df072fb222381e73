/** The part of the items, from 0 to 1, that pass a test. */
export function share<T>(items: T[], test: (item: T, index: number) => boolean): number {
  return items.length && items.filter(test).length / items.length;
}

/** The commonest of the values, the earliest in a tie. */
export function commonest<T>(values: T[]): T | undefined {
  const groups = [...Map.groupBy(values, (value) => value).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}

/** At most 200 of the items, spread evenly, so that a guess costs the same for any list. */
export function spreadOver<T>(items: T[]): T[] {
  const size = Math.min(items.length, 200);
  return Array.from({ length: size }, (_, index) => items[Math.floor(index * items.length / size)]);
}
