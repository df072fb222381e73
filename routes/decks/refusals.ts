import { DECK_LIMITS, type DeckRefusal, type SkippedFile } from "@/decks/deck.ts";
import { LIST_LIMITS } from "@/decks/list/reading.ts";
import { PICTURE_LIMITS } from "@/decks/picture.ts";
import { Refusal } from "@/routes/refusal.ts";
import { causeOf } from "@/views/decks/causes.ts";

const MIB = 1024 * 1024;
const PAST_A_LIMIT = /too-(many|large|long|much)/;

/** Returns the result of a function of `decks/`, or throws its refusal as a `Refusal`. */
export function valueOrRefuse<T extends object | undefined>(made: T | DeckRefusal): T {
  if (!made || !("refused" in made)) return made;
  throw refusalOf(made);
}

/** Returns the `Refusal`, with its status and its message, for a cause that `decks/` knows. */
export function refusalOf(why: DeckRefusal): Refusal {
  const codes = "skipped" in why ? why.skipped.map(codeOf) : [why.refused];
  const pastLimit = codes.some((code) => PAST_A_LIMIT.test(code));
  const status = why.refused === "no-pair" ? 404 : pastLimit ? 413 : 422;
  return new Refusal(status, (t) => causeOf(why, t), fieldAtFault(why));
}

/** Returns the refusal of the file in one field. */
export function badFile(file: SkippedFile, field: string): Refusal {
  const why: DeckRefusal = { refused: "bad-files", skipped: [file] };
  return new Refusal(PAST_A_LIMIT.test(codeOf(file)) ? 413 : 422, (t) => causeOf(why, t), field);
}

/** Returns the refusal of a list past its limit. */
export function listTooLarge(): Refusal {
  const mib = LIST_LIMITS.bytes / MIB;
  return new Refusal(413, (t) => t("problems.listTooLarge", { mib }), "text");
}

/** Returns the refusal of a whole upload past its limit. */
export function uploadTooLarge(): Refusal {
  const mib = PICTURE_LIMITS.upload / MIB;
  return new Refusal(413, (t) => t("problems.uploadTooLarge", { mib }), "pictures");
}

/** Returns the refusal of more pictures than a deck holds. */
export function tooManyPictures(): Refusal {
  const most = DECK_LIMITS.picture;
  return new Refusal(413, (t) => t("problems.tooManyPictures", { most }), "pictures");
}

function codeOf(file: SkippedFile): string {
  return file.cause === "list" ? file.why.refused : file.cause;
}

function fieldAtFault(why: DeckRefusal): string {
  if (why.refused === "no-front") return "front";
  if (!("skipped" in why)) return "text";
  return why.skipped[0]?.cause === "list" ? "file" : "pictures";
}
