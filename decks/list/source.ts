import { Buffer } from "node:buffer";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Source } from "../import/imported.ts";
import { decoderFor, isEncoding } from "./decoders.ts";
import { type Guess, type ListReader, withDoubts } from "./doubts.ts";
import { likelyEncodings } from "./encodings.ts";
import { memoised } from "./memoised.ts";
import { textReader } from "./read.ts";
import type { ListChoices, ListRefusal, Reading } from "./reading.ts";
import { sheetsReader } from "./sheets.ts";
import { unicodeForm, whyNotText } from "./sniffing.ts";

/** Makes a text file a source, keeping its bytes where its encoding is a guess. */
export function sourceOf(bytes: Uint8Array): Source | ListRefusal {
  const refusal = whyNotText(bytes);
  if (refusal) return refusal;
  const form = unicodeForm(bytes);
  if (form) return { text: new TextDecoder(form).decode(bytes) };
  return { base64: Buffer.from(bytes).toString("base64") };
}

/** Returns a source in the form in which it is kept. */
export function stowed(source: Source): Source {
  if (!("sheets" in source)) return source;
  return { stowed: deflateRawSync(JSON.stringify(source.sheets)).toString("base64") };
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
  if ("stowed" in source) {
    const sheets = JSON.parse(inflateRawSync(Buffer.from(source.stowed, "base64")).toString());
    return readSource({ sheets }, choices, least);
  }
  // A text is its own first and only sheet.
  if (!("sheets" in source) && Number(choices.sheet ?? 1) !== 1) return { refused: "no-sheet" };
  return withDoubts(readerOf(source), choices, least);
}

function readerOf(source: Exclude<Source, { stowed: string }>): ListReader {
  if ("sheets" in source) return sheetsReader(source.sheets);
  return "text" in source
    ? textReader(source.text)
    : bytesReader(Buffer.from(source.base64, "base64"));
}

function bytesReader(bytes: Uint8Array): ListReader {
  const likely = likelyEncodings(bytes);
  const options = likely.map((encoding) => ({ choices: { encoding }, label: encoding }));
  const readerIn = memoised((label: string) => textReader(decoderFor(label).decode(bytes)));
  return (choices) => {
    const { encoding } = decoderFor(choices.encoding ?? likely[0]);
    const attempt = readerIn(encoding)(choices);
    if ("refused" in attempt) return attempt;
    const own: Guess[] = choices.encoding === undefined ? [{ about: "encoding", options }] : [];
    return { reading: { ...attempt.reading, encoding }, guesses: [...own, ...attempt.guesses] };
  };
}
