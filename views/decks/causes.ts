import { DECK_LIMITS, type DeckRefusal, type SkippedFile } from "@/decks/deck.ts";
import { ARCHIVE_LIMITS, CONTENT_LIMITS } from "@/decks/import/limits.ts";
import type { FileRefusal } from "@/decks/import/refusal.ts";
import { LIST_LIMITS, type Note } from "@/decks/list/reading.ts";
import { PICTURE_LIMITS } from "@/decks/picture.ts";
import { SOUND_LIMITS } from "@/decks/sound.ts";
import type { Translator } from "@/locales/locales.ts";
import { isolated } from "@/views/parts/text.ts";

const MIB = 1024 * 1024;

// The limits that the messages name.
const LIMITS = {
  pairs: LIST_LIMITS.pairs,
  characters: LIST_LIMITS.side,
  media: DECK_LIMITS.picture,
  pictureMib: PICTURE_LIMITS.bytes / MIB,
  megapixels: PICTURE_LIMITS.pixels / 1e6,
  jpegMegapixels: PICTURE_LIMITS.jpegPixels / 1e6,
  soundMib: SOUND_LIMITS.bytes / MIB,
  seconds: SOUND_LIMITS.seconds,
  packedMib: ARCHIVE_LIMITS.bytes / MIB,
  unpackedMib: ARCHIVE_LIMITS.unpacked / MIB,
  entries: ARCHIVE_LIMITS.entries,
  cells: CONTENT_LIMITS.cells,
  letters: CONTENT_LIMITS.characters,
};

/** Explains why a deck cannot be created or changed, and what to do. */
export function causeOf(why: DeckRefusal | FileRefusal, t: Translator): string {
  switch (why.refused) {
    case "too-few-pictures":
      return [t("problems.tooFewPictures"), ...why.skipped.map((file) => skippedFileText(file, t))]
        .join(" ");
    case "bad-files":
      return why.skipped.map((file) => skippedFileText(file, t)).join(" ");
    case "not-a-list":
      return t(`problems.notAList.${why.kind}`);
    default:
      return t(`problems.deck.${why.refused}`, { ...LIMITS, line: 1, ...why });
  }
}

/** Names a file that could not be used, the cause, and what to do. */
export function skippedFileText(file: SkippedFile, t: Translator): string {
  const cause = file.cause === "list"
    ? causeOf(file.why, t)
    : t(`decks.skipped.${file.cause}`, LIMITS);
  return `${isolated(file.name)}: ${cause}`;
}

/** Tells what was done with a line of a list. */
export function noteText(note: Note, t: Translator): string {
  const text = note.code === "repeat"
    ? t("decks.repeat", { line: note.line, of: note.of })
    : t(`decks.notes.${note.code}`, { line: note.line });
  return note.sheet ? `${isolated(note.sheet)}: ${text}` : text;
}
