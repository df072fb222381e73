import { type DeckRefusal, isDealable, type WordDeck } from "./deck.ts";
import type { ListChoices } from "./list/reading.ts";

/** Reads a list as a deck; with no list, it reads the `earlier` deck's again by other choices. */
export async function readWordDeck(
  list: string | Uint8Array | undefined,
  chosen: ListChoices,
  earlier?: WordDeck,
): Promise<WordDeck | DeckRefusal> {
  // The readers and their libraries are loaded on first use, so that the server starts at once.
  const { decodeList } = await import("./list/decode.ts");
  const { readList } = await import("./list/read.ts");
  const source = list instanceof Uint8Array ? decodeList(list) : list ?? earlier?.source ?? "";
  if (typeof source !== "string") return source;
  const kept = earlier && sharesALine(source, earlier.source) ? earlier.choices : {};
  const choices = merged(kept, chosen);
  const reading = readList(source, choices);
  if ("refused" in reading) return reading;
  const deck: WordDeck = { kind: "words", source, choices, reading };
  return isDealable(deck) ? deck : { refused: "all-alike" };
}

// Choices made for one list still suit an edit of it, but not another list pasted over it.
function sharesALine(text: string, earlier: string): boolean {
  const lines = new Set(earlier.split(/[\r\n]+/));
  return text.split(/[\r\n]+/).some((line) => line !== "" && lines.has(line));
}

function merged(kept: ListChoices, chosen: ListChoices): ListChoices {
  // Another separator makes other columns.
  const base: ListChoices = chosen.separator ? { header: kept.header } : kept;
  return {
    separator: chosen.separator ?? base.separator,
    front: chosen.front ?? base.front,
    back: chosen.back ?? base.back,
    header: chosen.header ?? base.header,
  };
}
