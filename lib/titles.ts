const NATURAL_ORDER = new Intl.Collator("en", { numeric: true });

/** Compares by title, with numbers in order of value, so that "Unit 2" sorts before "Unit 10". */
export function byTitle(one: { title: string }, other: { title: string }): number {
  return NATURAL_ORDER.compare(one.title, other.title);
}
