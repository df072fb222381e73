import type { Child, Html } from "@/views/html.ts";

interface TableProps {
  class?: string;
  heads: string[];
  rows: Child[][];
  /** The index of the row that is the viewer's own. */
  own?: number;
}

/** Renders a table under its column heads. */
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
