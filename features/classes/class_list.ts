import { textTable } from "@/decks/list/cut.ts";
import type { Row } from "@/decks/list/table.ts";
import { plainLines } from "@/decks/list/text.ts";
import { tidyName } from "@/game/text.ts";
import type { ListedPupil } from "./roster.ts";

/** What two columns with no header may hold, when the second does not look like an id. */
export const COLUMN_ORDERS = ["first-last", "last-first", "name-id"] as const;

/** One of those. */
export type ColumnOrder = typeof COLUMN_ORDERS[number];

/** The pupils of a list with their lines, or the first row of one whose columns are in doubt. */
export type ClassList = { pupils: (ListedPupil & { line: number })[] } | { doubt: string[] };

type Role = "first" | "last" | "name" | "id" | "other";

const words = (list: string) =>
  new RegExp(`^(?:${list.trim().split(/\s*,\s*/).join("|")}):?$`, "iu");

// The names of columns, in the languages of the interface.
const HEADS: [Role, RegExp][] = [
  [
    "first",
    words(`first ?names?, given ?name, forename, vorname, prénom, primeiro nome, imię, ім['’ʼ]я,
    الاسم الأول, 名`),
  ],
  [
    "last",
    words(`(last|family) ?name, surname, (nach|familien)name, apellidos?, nom de famille,
    sobrenome, apelido, nazwisko, прізвище, اسم العائلة, 姓`),
  ],
  [
    "name",
    words(`((full|student|pupil)('?s)? )?names?, students?, pupils?, schüler(in)?, nombres?,
    alumn[oa]s?, estudiantes?, noms?, élèves?, nomes?, alun[oa]s?, imię i nazwisko, uczeń, учень, піб,
    الاسم, 名前, 氏名, 姓名`),
  ],
  [
    "id",
    words(`((school|student|pupil|user|schüler)[ _-]?)?(id|id ?number|number|nummer), username,
    e-?mail( address)?, identifiant, matr[ií]cula, número, numer, номер, الرقم, 学籍番号, 学号`),
  ],
];
const CLASS_TITLE =
  /^(?:class|klasse|classe?|turma|klasa|клас|year|grade|form|group) ?(?:list|\d)/iu;
const CAPITALISED = /^(?:\p{Ll}+[ '’])*[\p{Lu}\p{Lo}][\p{L}\p{M} '’.-]*$/u;

/**
 * Reads a class list: a pupil a line, with an optional school id. A title, a header, numbering and
 * empty rows are skipped, and a column of surnames is joined to the first names.
 */
export function readClassList(text: string, order?: ColumnOrder): ClassList {
  const separator = [["\t", "tab"], [";", "semicolon"], [",", "comma"]].find(([sign]) =>
    text.includes(sign)
  );
  const table = textTable(plainLines(text), separator?.[1] ?? "none");
  const all = ("refused" in table ? [] : table.rows)
    .map((row) => ({ ...row, cells: row.cells.map(tidyName) }))
    .filter(({ cells }) => cells.some(Boolean));
  const top = all.slice(0, 4).findIndex(({ cells }) =>
    cells.some((cell) => isNameHead(roleOf(cell)))
  );
  const rows = all.slice(top + 1).filter(({ cells }, at) => at > 0 || !CLASS_TITLE.test(cells[0]));
  const roles = top < 0 ? guessedRoles(rows, order) : all[top].cells.map(roleOf);
  if (!roles) {
    return {
      doubt: rows.map(({ cells }) => cells.filter(Boolean)).find(({ length }) => length > 1)!,
    };
  }
  return { pupils: rows.map((row) => pupilOf(row, roles)).filter(({ name }) => name) };
}

function roleOf(head: string): Role {
  return HEADS.find(([, pattern]) => pattern.test(head))?.[0] ?? "other";
}

function isNameHead(role: Role): boolean {
  return role !== "id" && role !== "other";
}

// The names are in the first column without digits. A second column that looks like names is a doubt.
function guessedRoles(rows: Row[], order?: ColumnOrder): Role[] | undefined {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const columns = Array.from(
    { length: width },
    (_, at) => rows.map(({ cells }) => cells[at]).filter(Boolean),
  );
  const where = (test: (cell: string) => boolean) =>
    [...columns.keys()].filter((at) => columns[at].length > 0 && columns[at].every(test));
  const named = where((cell) => CAPITALISED.test(cell));
  const name = where((cell) => !/\d|@/.test(cell))[0] ?? where((cell) => /\p{L}/u.test(cell))[0] ??
    0;
  const second = named.find((at) => at !== name);
  if (second !== undefined && !order) return;
  const others = where(() => true).filter((at) =>
    at !== name && (at !== second || order === "name-id")
  );
  const id = others.find((at) => at > name) ?? others.findLast((at) => !isCount(columns[at]));
  const [one, other]: Role[] = order === "last-first" ? ["last", "first"] : ["first", "last"];
  return columns.map((_, at) =>
    at === id ? "id" : at === name ? one : at === second ? other : "other"
  );
}

function isCount(cells: string[]): boolean {
  return cells.every((cell, at) => parseInt(cell) === at + 1);
}

// Beside a column of first names, one that is headed "Name" holds the surnames.
function pupilOf({ line, cells }: Row, roles: Role[]): ListedPupil & { line: number } {
  const cell = (role: Role) => cells[roles.indexOf(role)] ?? "";
  const name = [cell("first"), cell("name"), cell("last")].filter(Boolean).join(" ");
  return { line, name, schoolId: cell("id") || undefined };
}
