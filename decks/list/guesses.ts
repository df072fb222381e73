import type { SideColumns } from "./columns.ts";
import type { Guess } from "./doubts.ts";
import type { Columns, ListChoices } from "./reading.ts";
import type { ListTable } from "./table.ts";

const MAX_ANSWERS = 4;

/** The separator that was used, and the other likely ones. */
export function separatorGuess({ separator, rivals = [] }: ListTable): Guess {
  const options = [separator, ...rivals].slice(0, MAX_ANSWERS).map((label) => ({
    choices: { separator: label },
    label,
  }));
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
 * Whether lines with no separator were joined to the line above, and the opposite as an alternative
 * unless the user has chosen.
 */
export function wrappedGuess({ wrapped }: ListChoices, anyLoose: boolean): Guess {
  const options = (wrapped === undefined && anyLoose ? [false, true] : [])
    .map((wrapped) => ({ choices: { wrapped }, label: wrapped ? "on" : "off" }));
  return { about: "wrapped", options };
}

/**
 * The chosen columns, then the alternatives for each side that the user has not fixed: the `joined`
 * ones, and one for each other likely column.
 */
export function columnsGuess(
  taken: SideColumns,
  { rivals, joined }: { rivals: number[]; joined: SideColumns[] },
  names: string[],
  choices: ListChoices,
): Guess {
  const free = rivals.filter((column) => ![taken.front, taken.back].flat().includes(column));
  const backs = free.map((back) => ({ front: taken.front, back }));
  const fronts = free.map((column) =>
    choices.back === undefined && column > Math.max(...[taken.back].flat())
      ? { front: taken.back, back: column }
      : { front: column, back: taken.back }
  );
  const name = (side: Columns): string =>
    [side].flat().map((column) => names[column - 1] || String(column)).join(" + ");
  const options = [
    taken,
    ...(choices.front === undefined && choices.back === undefined ? joined : []),
    ...(choices.back === undefined ? backs : []),
    ...(choices.front === undefined ? fronts : []),
  ].slice(0, MAX_ANSWERS)
    .map((sides) => ({ choices: sides, label: `${name(sides.front)} – ${name(sides.back)}` }));
  return { about: "columns", options };
}
