import type { Child, Html } from "../html.ts";

interface TableProps {
  class?: string;
  heads: string[];
  rows: Child[][];
  /** The index of the row that is the viewer's own. */
  own?: number;
}

/** Draws a table under its column heads. */
export function DataTable({ class: kind, heads, rows, own }: TableProps): Html {
  return (
    <table class={kind}>
      <thead>
        <tr>{heads.map((head) => <th scope="col">{head}</th>)}</tr>
      </thead>
      <tbody>
        {rows.map((cells, index) => (
          <tr aria-current={index === own ? "true" : undefined}>
            {cells.map((cell) => <td>{cell}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A number or a time, and what it is called. */
export type Figure = [name: string, value: string | number];

/** Draws a row of large figures, each above its name. */
export function Figures({ figures }: { figures: Figure[] }): Html {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Writes a length of time as on a stopwatch, such as 1:05. */
export function stopwatch(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
