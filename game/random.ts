/** A source of whole numbers, each equally likely, from 0 up to but not including `below`. */
export type Random = (below: number) => number;

/** Returns `count` of the items, every choice and order equally likely (Fisher–Yates). */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const pool = [...items];
  for (let next = 0; next < count; next++) {
    const drawn = next + random(pool.length - next);
    [pool[next], pool[drawn]] = [pool[drawn], pool[next]];
  }
  return pool.slice(0, count);
}

/** Returns the items in a uniformly random order. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return sample(items, items.length, random);
}

/** Returns one of the items, of which there must be at least one. */
export function oneOf<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)];
}

/** Makes an id of 5 bits a character, from signs that are hard to mistake for each other. */
export function randomId(length: number, random: Random): string {
  return Array.from({ length }, () => "0123456789abcdefghjkmnpqrstvwxyz"[random(32)]).join("");
}
