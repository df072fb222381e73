import { textTable } from "@/decks/list/cut.ts";
import { share } from "@/decks/list/sampling.ts";
import { DELIMITERS } from "@/decks/list/separators.ts";
import type { Row } from "@/decks/list/table.ts";
import { plainLines } from "@/decks/list/text.ts";
import { tidyName } from "@/game/text.ts";
import type { ListedPupil } from "./roster.ts";

/** What two columns with no header may hold, when the second does not look like an id. */
export const COLUMN_ORDERS = ["first-last", "last-first", "name-id"] as const;

/** One of those. */
export type ColumnOrder = typeof COLUMN_ORDERS[number];

/** The pupils of a list with their lines, or a sample of each of its columns that are in doubt. */
export type ClassList = { pupils: (ListedPupil & { line: number })[] } | { doubt: string[] };

type Role = "first" | "last" | "name" | "id" | "other";

const ROLES_BY_ORDER: Record<ColumnOrder, [Role, Role]> = {
  "first-last": ["first", "last"],
  "last-first": ["last", "first"],
  "name-id": ["name", "id"],
};

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

// The words of columns' heads, in the languages of the interface. The first role that fits wins.
const HEADS: [Role, string[]][] = [
  [
    "id",
    wordsOf(
      `id upn number no nr nummer username email mail identifiant matrícula matricula número numer
    номер الرقم 学籍番号 学号`,
    ),
  ],
  [
    "last",
    wordsOf(`last lastname family surname nachname familienname apellido apellidos famille sobrenome
    apelido nazwisko прізвище العائلة 姓`),
  ],
  [
    "first",
    wordsOf(
      "first firstname given preferred forename vorname prénom primeiro imię ім імʼя الأول 名",
    ),
  ],
  [
    "name",
    wordsOf(`name names student students pupil pupils schüler schülerin nombre nombres alumno alumna
    alumnos estudiante nom noms élève élèves nome nomes aluno aluna alunos uczeń учень піб اسم الاسم 名前
    氏名 姓名`),
  ],
  [
    "other",
    wordsOf("full legal school user admission address e s y i de do der und and et я completo"),
  ],
];
const CLASS_TITLE =
  /^(?:(?:class|klasse|classe?|turma|klasa|клас|year|grade|form|group) ?(?:list|\d)|\d+ ?\p{L}$)/iu;
const FOOTER = /^(?:total|summe|gesamt|anzahl|razem|усього)\P{L}*$/iu;
const LIKE_AN_ID = /[\d@_]|\p{Ll}\.\p{Ll}/u;

/**
 * Reads a class list: a pupil a line, with an optional school id. A title, a header, numbering and
 * empty rows are skipped, and a column of surnames is joined to the first names.
 */
export function readClassList(text: string, order?: ColumnOrder): ClassList {
  const all = filledRows(text);
  const header = all.slice(0, 4).findIndex(({ cells }) => cells.some(headsNames));
  const rows = all.slice(header + 1).filter(({ cells }, at) => at > 0 || !isTitle(cells));
  const columns = columnsOf(rows);
  const roles = header < 0 ? guessedRoles(columns, order) : all[header].cells.map(roleOf);
  if (!roles) return { doubt: columns.filter(holdsWords).map(([first]) => first) };
  const id = idColumn(columns, roles);
  const pupils = rows.map(({ line, cells }) => ({
    line,
    name: nameIn(cells, roles),
    schoolId: cells[id] || undefined,
  }));
  return { pupils: pupils.filter(({ name }) => name && !FOOTER.test(name)) };
}

function filledRows(text: string): Row[] {
  const separator = ["tab", "semicolon", "comma"].find((name) =>
    text.includes(DELIMITERS.get(name)!)
  );
  const table = textTable(plainLines(text), separator ?? "none");
  const rows = ("refused" in table ? [] : table.rows)
    .map((row) => ({ ...row, cells: row.cells.map(tidyName) }))
    .filter(({ cells }) => cells.some(Boolean));
  const isOneLineOfNames = rows.length === 1 && rows[0].cells.length > 2 &&
    holdsWords(rows[0].cells);
  return isOneLineOfNames ? rows[0].cells.map((name) => ({ ...rows[0], cells: [name] })) : rows;
}

// Each column is given as its filled cells.
function columnsOf(rows: Row[]): string[][] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return Array.from(
    { length: width },
    (_, at) => rows.map(({ cells }) => cells[at]).filter(Boolean),
  );
}

// Every word must be one of a head, or a pupil called Anna Last would be taken for a header.
function roleOf(head: string): Role {
  const words = wordsOf(head);
  if (!words.every((word) => HEADS.some(([, known]) => known.includes(word)))) return "other";
  return HEADS.find(([, known]) => words.some((word) => known.includes(word)))?.[0] ?? "other";
}

function isOfNames(role: Role): boolean {
  return role !== "id" && role !== "other";
}

// "Pupil 1" is a name that a teacher may give, to store no real one.
function headsNames(cell: string): boolean {
  return isOfNames(roleOf(cell)) && !/\d/.test(cell);
}

function isTitle([first, ...rest]: string[]): boolean {
  return CLASS_TITLE.test(first) && !rest.some(Boolean);
}

function holdsWords(cells: string[]): boolean {
  return cells.length > 0 && share(cells, (cell) => LIKE_AN_ID.test(cell)) < 0.5;
}

// The names are in the first column of words. A second one is a doubt, which `order` settles.
function guessedRoles(columns: string[][], order?: ColumnOrder): Role[] | undefined {
  const [first = 0, second] = [...columns.keys()].filter((at) => holdsWords(columns[at]));
  if (second !== undefined && !order) return;
  const [firstRole, secondRole] = ROLES_BY_ORDER[order ?? "name-id"];
  return columns.map((cells, at) => {
    if (at === first || at === second) return at === first ? firstRole : secondRole;
    return holdsWords(cells) ? "other" : "id";
  });
}

// A column with a repeated value, such as the class's name, holds no ids. One that counts the rows
// does only if it stands after the names and there is no other.
function idColumn(columns: string[][], roles: Role[]): number {
  const distinct = [...columns.keys()].filter((at) =>
    roles[at] === "id" && columns[at].length > 0 && new Set(columns[at]).size === columns[at].length
  );
  const countsRows = (at: number) =>
    columns[at].every((cell, row) => cell.replace(".", "") === `${row + 1}`);
  return distinct.find((at) => !countsRows(at)) ??
    distinct.find((at) => at > roles.findIndex(isOfNames)) ?? -1;
}

// Beside a column of first names, one that is headed "Name" holds the surnames.
function nameIn(cells: string[], roles: Role[]): string {
  const surnames = cells.filter((_, at) => roles[at] === "last");
  return [cells[roles.indexOf("first")], cells[roles.indexOf("name")], ...surnames].filter(Boolean)
    .join(" ");
}
