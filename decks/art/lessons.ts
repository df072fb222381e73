import type { Pair } from "@/game/game.ts";

/** The decks whose pairs are a question and its answer, no two with the same answer. */
export const LESSONS = {
  clocks: clocks(),
  letters: letters(),
  counting: from(1, 12).map((count) => pictured(`count-${count}`, `${count}`)),
  sums: from(2, 20).map(sumTo),
  "times-tables": timesTables(),
  fractions: fractions(),
} satisfies Record<string, Pair[]>;

function clocks(): Pair[] {
  return from(1, 12).flatMap((hour) =>
    ["00", "30"].map((minutes) => pictured(`at-${hour}-${minutes}`, `${hour}:${minutes}`))
  );
}

function letters(): Pair[] {
  return [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => written(letter, letter.toLowerCase()));
}

// The parts stay within ten, and vary so that not every sum is a double.
function sumTo(total: number): Pair {
  const first = Math.min(10, total - 1, Math.ceil(total / 2) + total % 3);
  return written(`${first} + ${total - first}`, `${total}`);
}

// Each product appears once. The last pair of factors wins, which is the pair nearest each other.
function timesTables(): Pair[] {
  const sums = from(2, 10).flatMap((one) =>
    from(one, 10).map((other) => [one * other, `${one} × ${other}`] as const)
  );
  return [...new Map(sums)].sort(([one], [other]) => one - other)
    .map(([product, sum]) => written(sum, `${product}`));
}

function fractions(): Pair[] {
  const lowest = "1/2 1/3 2/3 1/4 3/4 2/5 3/5 1/6 5/6 3/8 5/8 7/8".split(" ");
  return lowest.map((fraction) => pictured(`part-${fraction.replace("/", "-")}`, fraction));
}

function pictured(picture: string, text: string): Pair {
  return [{ picture }, { text }];
}

function written(question: string, answer: string): Pair {
  return [{ text: question }, { text: answer }];
}

function from(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
