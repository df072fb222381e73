import { DECK_LIMITS, type DeckRefusal, type SkippedFile } from "../../decks/deck.ts";
import { LIST_LIMITS, type ListChoices, type ListRefusal } from "../../decks/list/reading.ts";
import type { PictureEdit } from "../../decks/picture_deck.ts";
import type { Translator } from "../../locales/locales.ts";
import { skippedLine } from "../../views/decks/skipped.ts";
import { readLine, readSwitch, readWhole } from "../fields.ts";
import { hashOf } from "../hash.ts";
import { Refusal } from "../refusal.ts";
import type { Upload } from "./upload.ts";

/** What the forms that make or change a deck can send. */
export interface DeckForm extends Pick<Upload, "pictures" | "skipped"> {
  title: string;
  /** A pasted list, or the bytes of a file. */
  list?: string | Uint8Array;
  /** The name of that file. */
  file?: string;
  /** How the list is to be read, where the player has overruled a guess. */
  choices: ListChoices;
  /** The captions to change and the pictures to remove, in a deck that exists. */
  pictureEdit: PictureEdit;
  /** Equal for two forms that sent the same. */
  fingerprint: string;
}

const COLUMNS = [1, 100] as const;
const LONGEST_SEPARATOR = 40;

/** Reads a deck's form from what its upload has brought. */
export function readDeckForm({ fields, file, pictures, skipped }: Upload): DeckForm {
  return {
    title: readLine(fields.get("title"), "title", DECK_LIMITS.title),
    list: file?.bytes ?? fields.get("text") ?? undefined,
    file: file?.name,
    choices: {
      separator: fields.get("separator")?.slice(0, LONGEST_SEPARATOR) || undefined,
      front: readWhole(fields.get("front"), "front", COLUMNS),
      back: readWhole(fields.get("back"), "back", COLUMNS),
      header: readSwitch(fields.get("header"), "header"),
    },
    pictureEdit: readPictureEdit(fields),
    pictures,
    skipped,
    fingerprint: [fields, hashOf(file?.bytes ?? ""), ...pictures.map(({ hash }) => hash)].join(),
  };
}

/** Returns what a rule of `decks/` has made, or refuses the form with that rule's cause. */
export function accepted<T extends object>(made: T | DeckRefusal, file?: string): T {
  if (!("refused" in made)) return made;
  if (made.refused === "all-alike") throw new Refusal(422, "problems.allAlike", "text");
  throw made.refused === "too-few-pictures" ? tooFewPictures(made.skipped) : badList(made, file);
}

function readPictureEdit(fields: URLSearchParams): PictureEdit {
  const matchCaptions = readSwitch(fields.get("captions"), "captions");
  const edit: PictureEdit = { captions: new Map(), removed: new Set(), matchCaptions };
  for (const [name, typed] of fields) {
    const [, what, number] = name.match(/^(caption|remove)-(\d+)$/) ?? [];
    if (what === "remove") edit.removed.add(Number(number));
    if (what !== "caption" || fields.has(`remove-${number}`)) continue;
    edit.captions.set(Number(number), readLine(typed, "caption", DECK_LIMITS.caption));
  }
  return edit;
}

function tooFewPictures(skipped: SkippedFile[]): Refusal {
  const pastLimit = skipped.some(({ cause }) => ["too-large", "too-many-pixels"].includes(cause));
  const tell = (t: Translator) =>
    [t("problems.tooFewPictures"), ...skipped.map((file) => skippedLine(file, t))].join(" ");
  return new Refusal(pastLimit ? 413 : 422, tell, "pictures");
}

function badList(why: ListRefusal, file?: string): Refusal {
  const status = why.refused === "too-many" || why.refused === "side-too-long" ? 413 : 422;
  if (!file) return new Refusal(status, (t) => causeOf(why, t), "text");
  return new Refusal(
    status,
    (t) => t("problems.list.inFile", { file, cause: causeOf(why, t) }),
    "file",
  );
}

function causeOf(why: ListRefusal, t: Translator): string {
  switch (why.refused) {
    case "empty":
      return t("problems.list.empty");
    case "too-few":
      return t("problems.list.tooFew");
    case "too-many":
      return t("problems.list.tooMany", { most: LIST_LIMITS.pairs });
    case "side-too-long":
      return t("problems.list.sideTooLong", { line: why.line ?? 1, most: LIST_LIMITS.side });
    case "no-column":
      return t("problems.list.noColumn", why);
    case "not-a-list":
      return t(`problems.list.notAList.${why.kind}`);
  }
}
