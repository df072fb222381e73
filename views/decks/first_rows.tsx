import { SIDES } from "@/decks/deck.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { type Choice, Select } from "@/views/parts/fields.tsx";
import { Form } from "@/views/parts/form.tsx";
import { type ReadingProps, STAY } from "./props.ts";

const MAX_COLUMNS = 100;

/** Renders a list's first rows as a table, with the side that each column became, to be changed. */
export function FirstRows({ viewer: { t }, deck, reading, typed }: ReadingProps): Html {
  const { firstRows = [], columnNames, header } = reading;
  const columns = Array.from({ length: Math.min(reading.columns, MAX_COLUMNS) }, (_, at) => at + 1);
  // The keys of JSON name its columns too. With no names, `columnNames` is the first row.
  const isNamed = header || `${columnNames}` !== `${firstRows[0]}`;
  const sideOf = (column: number) =>
    SIDES.find((side) => [reading[side]].flat().includes(column)) ?? "none";
  const roles: Choice[] = [
    ...SIDES.map((side): Choice => [side, t(`fields.${side}`)]),
    ["none", t("decks.leaveOut")],
  ];
  const heads = columns.map((column) => (
    <th scope="col" class={sideOf(column)}>
      <Select
        name={`column-${column}`}
        label={isNamed && columnNames[column - 1] || t("decks.column", { column })}
        value={typed?.get(`column-${column}`) ?? sideOf(column)}
        choices={roles}
      />
    </th>
  ));
  const rows = firstRows.map((cells) => (
    <tr>
      {columns.map((column) => <td class={sideOf(column)} dir="auto">{cells[column - 1]}</td>)}
    </tr>
  ));
  return (
    <Form class="stacked-form" action={to.deckPanel(deck.id, "reading")} fields={STAY}>
      <div class="first-rows">
        <table>
          <thead>
            <tr>{heads}</tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      </div>
      {columns.length > 2 && <small>{t("decks.columnsHint", { count: columns.length })}</small>}
      <button type="submit" class="button">{t("decks.readAgain")}</button>
    </Form>
  );
}
