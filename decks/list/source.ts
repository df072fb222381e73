import { Buffer } from "node:buffer";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Sheet, Source } from "@/decks/import/imported.ts";
import { withDoubts } from "./doubts.ts";
import { decodeAs, decodeByGuess } from "./encodings.ts";
import { textReader } from "./read.ts";
import type { ListChoices, ListRefusal, Reading } from "./reading.ts";
import { sheetsReader } from "./sheets.ts";
import { isBinary, kindOfFile } from "./sniffing.ts";

/**
 * Decodes a text file to a source. One that is not valid Unicode keeps its bytes, so that its owner
 * can choose another encoding.
 */
export function sourceOf(bytes: Uint8Array): Source | ListRefusal {
  const kind = kindOfFile(bytes);
  if (kind) return { refused: "not-a-list", kind };
  const { text, encoding } = decodeByGuess(bytes);
  if (isBinary(text)) return { refused: "not-a-list", kind: "binary" };
  const isUnicode = /^(utf|ascii)/.test(encoding) && !text.includes("\ufffd");
  return isUnicode ? { text } : { base64: Buffer.from(bytes).toString("base64") };
}

/** Returns a source in the form in which it is stored, in which sheets are compressed. */
export function compressed(source: Source): Source {
  if (!("sheets" in source)) return source;
  return { stowed: deflateRawSync(JSON.stringify(source.sheets)).toString("base64") };
}

/** Returns a source's sheets, of which a text has none. */
export function sheetsIn(source: Source): Sheet[] {
  if (!("stowed" in source)) return "sheets" in source ? source.sheets : [];
  return JSON.parse(inflateRawSync(Buffer.from(source.stowed, "base64")).toString());
}

/**
 * Parses a source, guessing whatever has not been chosen and reporting its doubts. Fewer than
 * `least` pairs are refused.
 */
export function readSource(
  source: Source,
  choices: ListChoices,
  least: number = 2,
): Reading | ListRefusal {
  if (choices.encoding !== undefined && !decodeAs(new Uint8Array(), choices.encoding)) {
    return { refused: "no-encoding" };
  }
  if ("stowed" in source || "sheets" in source) {
    return withDoubts(sheetsReader(sheetsIn(source)), choices, least);
  }
  // A text counts as one sheet.
  if (choices.sheet !== "all" && Number(choices.sheet ?? 1) !== 1) return { refused: "no-sheet" };
  if ("text" in source) return withDoubts(textReader(source.text), choices, least);
  const bytes = Buffer.from(source.base64, "base64");
  const { text, encoding } = choices.encoding
    ? decodeAs(bytes, choices.encoding)!
    : decodeByGuess(bytes);
  const reading = withDoubts(textReader(text), choices, least);
  return "refused" in reading ? reading : { ...reading, encoding };
}
