import { pairsOf, type WordDeck } from "../../decks/deck.ts";
import { type Choices, LIST_LIMITS, type ListRefusal } from "../../decks/list/reading.ts";
import { distinctPairs } from "../../game/deal.ts";
import type { Translator } from "../../locales/locales.ts";
import { Refusal } from "../http/refusal.ts";
import { readSwitch, readWhole } from "./fields.ts";
import type { Upload } from "./upload.ts";

const COLUMNS = [1, 100] as const;
const LONGEST_SEPARATOR = 40;

/** Reads the list of an upload, or reads an earlier list again with the choices that are sent. */
export async function readWordDeck(upload: Upload, earlier?: WordDeck): Promise<WordDeck> {
  const { readList } = await import("../../decks/list/read.ts");
  const source = await sourceOf(upload) ?? earlier?.source ?? "";
  const kept = earlier && sameLines(source, earlier.source) ? earlier.choices : {};
  const choices = choicesOf(upload.fields, kept);
  const reading = readList(source, choices);
  if ("refused" in reading) throw listRefusal(reading, upload.file?.name);
  const deck: WordDeck = { kind: "words", source, choices, reading };
  if (distinctPairs(pairsOf(deck), 2).length < 2) {
    throw new Refusal(422, (t) => t("problems.allAlike"), "text");
  }
  return deck;
}

async function sourceOf({ file, fields }: Upload): Promise<string | undefined> {
  if (!file) return fields.get("text") ?? undefined;
  const { decodeList } = await import("../../decks/list/decode.ts");
  const text = decodeList(file.bytes);
  if (typeof text !== "string") throw listRefusal(text, file.name);
  return text;
}

// Choices made for one list still suit an edit of it, but not another list pasted over it.
function sameLines(text: string, earlier: string): boolean {
  const lines = new Set(earlier.split(/[\r\n]+/));
  return text.split(/[\r\n]+/).some((line) => line !== "" && lines.has(line));
}

function choicesOf(form: URLSearchParams, kept: Choices): Choices {
  const separator = form.get("separator")?.slice(0, LONGEST_SEPARATOR) || undefined;
  // Another separator makes other columns.
  const base: Choices = separator ? { separator, header: kept.header } : kept;
  return {
    separator: base.separator,
    front: readWhole(form, "front", COLUMNS) ?? base.front,
    back: readWhole(form, "back", COLUMNS) ?? base.back,
    header: readSwitch(form, "header") ?? base.header,
  };
}

function listRefusal(why: ListRefusal, file?: string): Refusal {
  const status = why.refused === "too-many" || why.refused === "side-too-long" ? 413 : 422;
  return new Refusal(status, (t) => {
    const cause = causeOf(why, t);
    return file ? `${file}: ${cause}` : cause;
  }, file ? "file" : "text");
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
      return t("problems.list.noColumn", { column: why.column, columns: why.columns });
    case "not-a-list":
      return t(`problems.list.notAList.${why.kind}`);
  }
}
