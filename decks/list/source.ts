import { Buffer } from "node:buffer";
import type { Source } from "../import/imported.ts";
import { refusalOf, unicodeForm } from "./decode.ts";
import { decoderFor, isEncoding } from "./decoders.ts";
import { type Attempt, withDoubts } from "./doubts.ts";
import { likelyEncodings } from "./encodings.ts";
import { attemptText, readList } from "./read.ts";
import type { ListChoices, ListRefusal, Reading } from "./reading.ts";
import { attemptSheets } from "./sheets.ts";

/** Makes a text file a source, keeping its bytes where its encoding is a guess. */
export function sourceOf(bytes: Uint8Array): Source | ListRefusal {
  const refusal = refusalOf(bytes);
  if (refusal) return refusal;
  const form = unicodeForm(bytes);
  if (form) return { text: new TextDecoder(form).decode(bytes) };
  return { base64: Buffer.from(bytes).toString("base64") };
}

/** Reads at least `least` pairs in a source, guessing what is not chosen and raising its doubts. */
export function readSource(
  source: Source,
  choices: ListChoices,
  least: number = 2,
): Reading | ListRefusal {
  if (choices.encoding !== undefined && !isEncoding(choices.encoding)) {
    return { refused: "no-encoding" };
  }
  if ("sheets" in source) {
    return withDoubts((all) => attemptSheets(source.sheets, all), choices, least);
  }
  // A text is its own first and only sheet.
  if (Number(choices.sheet ?? 1) !== 1) return { refused: "no-sheet" };
  if ("text" in source) return readList(source.text, choices, least);
  const bytes = Buffer.from(source.base64, "base64");
  const likely = choices.encoding === undefined ? likelyEncodings(bytes) : [];
  return withDoubts((all) => attemptBytes(bytes, likely, all), choices, least);
}

function attemptBytes(
  bytes: Uint8Array,
  likely: string[],
  choices: ListChoices,
): Attempt | ListRefusal {
  const decoder = decoderFor(choices.encoding ?? likely[0]);
  const attempt = attemptText(decoder.decode(bytes), choices);
  if ("refused" in attempt) return attempt;
  const options = likely.map((encoding) => ({ choices: { encoding }, label: encoding }));
  return {
    reading: { ...attempt.reading, encoding: decoder.encoding },
    guesses: [{ about: "encoding", options }, ...attempt.guesses],
  };
}
