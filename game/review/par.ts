import type { Options } from "@/game/options.ts";

// Throughout, `pairs` are still on the table, of `known` of them one card has been seen, and
// `extra` is 1 while an extra card is unseen.

const turnsLeft = new Map<number, number>();

/** Returns the turns that one player with a perfect memory can expect to need. */
export function parFor(options: Pick<Options, "pairs" | "extra" | "preview">): number {
  return options.preview === 0 ? expected(options.pairs, 0, options.extra ? 1 : 0) : options.pairs;
}

function expected(pairs: number, known: number, extra: number): number {
  if (pairs === 0) return 0;
  const key = (pairs * 256 + known) * 2 + extra;
  if (!turnsLeft.has(key)) turnsLeft.set(key, 1 + afterFirstCard(pairs, known, extra));
  return turnsLeft.get(key)!;
}

function afterFirstCard(pairs: number, known: number, extra: number): number {
  return average(
    [known, () => expected(pairs - 1, known - 1, extra)],
    [extra, () => afterExtraCard(pairs, known)],
    [2 * (pairs - known), () => afterStranger(pairs, known, extra)],
  );
}

function afterExtraCard(pairs: number, known: number): number {
  return average(
    [known, () => 1 + expected(pairs - 1, known - 1, 0)],
    [2 * (pairs - known), () => expected(pairs, known + 1, 0)],
  );
}

function afterStranger(pairs: number, known: number, extra: number): number {
  return average(
    [1, () => expected(pairs - 1, known, extra)],
    [known, () => 1 + expected(pairs - 1, known, extra)],
    [extra, () => expected(pairs, known + 1, 0)],
    [2 * (pairs - known - 1), () => expected(pairs, known + 2, extra)],
  );
}

function average(...cases: [cards: number, turns: () => number][]): number {
  const possible = cases.filter(([cards]) => cards > 0);
  const total = possible.reduce((sum, [cards, turns]) => sum + cards * turns(), 0);
  return total / possible.reduce((sum, [cards]) => sum + cards, 0);
}
