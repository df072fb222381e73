/** One line of the results, with a target unless it is only there to inform. */
export interface Row {
  what: string;
  measured: string;
  target?: string;
  met?: boolean;
}

/** A reason why the benchmark cannot run, or why its figures cannot be trusted. */
export class BenchError extends Error {}

/** What a ratio should be: at least `least`, or at most `most`. */
export type Bound = { least: number } | { most: number };

/** Makes the row that compares two figures, each written out by `unit`. */
export function ratioRow(
  what: string,
  [figure, base]: [number, number],
  unit: (figure: number) => string,
  bound?: Bound,
): Row {
  const ratio = figure / base;
  const measured = `${ratio.toPrecision(3)}× (${unit(figure)} against ${unit(base)})`;
  if (!bound) return { what, measured };
  return "least" in bound
    ? { what, measured, target: `at least ${bound.least}×`, met: ratio >= bound.least }
    : { what, measured, target: `at most ${bound.most}×`, met: ratio <= bound.most };
}

/** Writes rows as a Markdown table. */
export function tableOf(rows: Row[]): string {
  const lines = rows.map(({ what, measured, target, met }) => {
    return [what, measured, target ?? "", target ? (met ? "met" : "MISSED") : ""];
  });
  const head = [["What", "Measured", "Target", "Result"], ["---", "---", "---", "---"]];
  return [...head, ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Writes a number rounded, with its thousands set apart. */
export function whole(figure: number): string {
  return Math.round(figure).toLocaleString("en");
}

/** Writes a rate. */
export function perSecond(rate: number): string {
  return `${whole(rate)}/s`;
}

/** Writes a time in milliseconds. */
export function ms(time: number): string {
  return `${time >= 100 ? whole(time) : time.toPrecision(3)} ms`;
}
