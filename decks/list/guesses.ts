import type { SideColumns } from "./columns.ts";
import type { Guess } from "./doubts.ts";
import type { ListChoices } from "./reading.ts";
import type { ListTable } from "./table.ts";

/** The separator that was used, and the other likely ones. */
export function separatorGuess({ separator, rivals = [] }: ListTable): Guess {
  const options = [separator, ...rivals].map((label) => ({ choices: { separator: label }, label }));
  return { about: "separator", options };
}

/**
 * Whether the first row was taken as a header, and the opposite as an alternative unless the guess
 * is certain.
 */
export function headerGuess(taken: boolean, sure: boolean): Guess {
  const options = (sure ? [taken] : [taken, !taken])
    .map((header) => ({ choices: { header }, label: header ? "on" : "off" }));
  return { about: "header", options };
}

/**
 * The chosen columns, then an alternative for each other likely column and each side that the user
 * has not fixed.
 */
export function columnsGuess(
  taken: SideColumns,
  rivals: number[],
  names: string[],
  choices: ListChoices,
): Guess {
  const free = rivals.filter((column) => column !== taken.front && column !== taken.back);
  const backs = free.map((back) => ({ front: taken.front, back }));
  const fronts = free.map((column) =>
    column > taken.back && choices.back === undefined
      ? { front: taken.back, back: column }
      : { front: column, back: taken.back }
  );
  const name = (column: number): string => names[column - 1] || String(column);
  const options = [
    taken,
    ...(choices.back === undefined ? backs : []),
    ...(choices.front === undefined ? fronts : []),
  ].map((sides) => ({ choices: sides, label: `${name(sides.front)} – ${name(sides.back)}` }));
  return { about: "columns", options };
}
