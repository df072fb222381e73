import type { ImportInput } from "@/decks/batch.ts";
import { DECK_LIMITS, type SideName, SIDES, titleFrom } from "@/decks/deck.ts";
import type { DeckSettings, PictureEdit } from "@/decks/editing.ts";
import { knownLanguage } from "@/decks/languages.ts";
import type { Columns, ListChoices } from "@/decks/list/reading.ts";
import type { Revision } from "@/decks/revising.ts";
import { plain, quoted, readChoice, readLine, readSwitch, readWhole } from "@/routes/fields.ts";
import { hashOf } from "@/routes/hash.ts";
import { Refusal } from "@/routes/refusal.ts";
import { refusalOf } from "./refusals.ts";
import type { ReceivedFile, Upload } from "./upload.ts";

/** What the forms that make or change a deck can send. */
export interface DeckForm extends Revision<ReceivedFile> {
  /** Whether a new deck is to start with no pairs. */
  blank: boolean;
  /** Whether a new deck is made for a Gentle game. */
  gentle: boolean;
  /** Equal for two forms that sent the same. */
  fingerprint: string;
}

const COLUMNS = [1, 100] as const;
const LONGEST_CHOICE = 100;
const LONGEST_SEPARATOR = 40;

/** Reads a deck's form from what its upload has brought. */
export function readDeckForm(upload: Upload): DeckForm {
  const { file, pictures } = upload;
  const fields = changedIn(upload.fields);
  const [front, back] = SIDES.map((side) => readColumns(fields, side));
  return {
    input: importInputOf(upload, { front, back }),
    settings: readSettings(fields, file !== undefined || pictures.length > 0),
    pictureEdit: readPictureEdit(fields),
    swap: readSwitch(fields.get("swap"), "swap"),
    checked: readSwitch(fields.get("checked"), "checked"),
    dismiss: readSwitch(fields.get("dismiss"), "dismiss"),
    blank: readSwitch(fields.get("blank"), "blank") === true && !bringsMany(upload),
    gentle: fields.get("mode") === "gentle",
    fingerprint: hashOf(
      JSON.stringify([...fields, ...[file, ...pictures].map((one) => one?.content?.digest())]),
    ),
  };
}

/** Tells whether an upload has any of the fields for many pairs. */
export function bringsMany({ fields, file, pictures }: Upload): boolean {
  return fields.has("text") || file !== undefined || pictures.length > 0;
}

/** Returns the list, file and pictures of an upload, with the ways in which it says to read them. */
export function importInputOf(
  upload: Upload,
  columns: ListChoices = {},
): ImportInput<ReceivedFile> {
  const { fields, file, pictures } = upload;
  const sheets = fields.getAll("sheet").flatMap((name) =>
    name.trim().slice(0, LONGEST_CHOICE) || []
  );
  const choices = {
    ...columns,
    separator: fields.get("separator")?.slice(0, LONGEST_SEPARATOR) || undefined,
    header: readSwitch(fields.get("header"), "header"),
    encoding: plain(fields.get("encoding"))?.slice(0, LONGEST_CHOICE),
    sheet: oneOrSeveral(sheets.slice(0, COLUMNS[1])),
    wrapped: readSwitch(fields.get("wrapped"), "wrapped"),
  };
  return { text: fields.get("text") ?? undefined, file, pictures, choices };
}

/**
 * Drops each field that equals its `was-` field, which holds the value that the page was rendered
 * with. An unedited field then cannot undo a change made in another tab.
 */
export function changedIn(fields: URLSearchParams): URLSearchParams {
  const drawn = new Map(fields);
  return new URLSearchParams(
    [...fields].filter(([name, value]) => drawn.get(`was-${name}`) !== value),
  );
}

// A side's columns are named by `front=1,2`, or one by one by `column-1=front&column-2=front`.
// "1,0" is the number one, written with a decimal comma.
function readColumns(fields: URLSearchParams, side: SideName): Columns | undefined {
  const roles = [...fields].filter(([name]) => name.startsWith("column-"));
  const typed = roles.length > 0
    ? roles.filter(([, role]) => role === side).map(([name]) => name.replace("column-", ""))
    : (fields.get(side) ?? "").split(/,(?!0$)/);
  const columns = typed.flatMap((column) => readWhole(column, side, COLUMNS) ?? []);
  if (roles.length > 0 && columns.length === 0) throw refusalOf({ refused: "no-side" });
  return oneOrSeveral([...new Set(columns)]);
}

function oneOrSeveral<T>(values: T[]): T | T[] | undefined {
  return values.length > 1 ? values : values[0];
}

function readSettings(fields: URLSearchParams, hasFiles: boolean): DeckSettings {
  const title = fields.get("title") ?? "";
  return {
    // A long title is cut and not refused, because a refused form would lose its files.
    title: hasFiles ? titleFrom(title) : readLine(title, "title", DECK_LIMITS.title),
    languages: { front: readLanguage(fields, "front"), back: readLanguage(fields, "back") },
    listening: readChoice(fields.get("listening"), "listening", ["off", "front", "back"]),
    matchCaptions: readSwitch(fields.get("captions"), "captions"),
  };
}

function readLanguage(fields: URLSearchParams, side: SideName): string | undefined {
  const name = `${side}-language`;
  const typed = fields.get(name)?.trim();
  const language = typed && knownLanguage(typed);
  if (!typed || language) return language;
  throw new Refusal(422, (t) => t("problems.language", { typed: quoted(typed) }), name);
}

function readPictureEdit(fields: URLSearchParams): PictureEdit {
  const edit: PictureEdit = { captions: new Map(), removed: new Set() };
  for (const [name, typed] of fields) {
    const [, what, number] = name.match(/^(caption|remove)-(\d+)$/) ?? [];
    if (what === "remove") edit.removed.add(number);
    if (what !== "caption" || fields.has(`remove-${number}`)) continue;
    edit.captions.set(number, readLine(typed, "caption", DECK_LIMITS.caption));
  }
  return edit;
}
