import type { Source } from "../import/imported.ts";
import { decodeList } from "./decode.ts";
import { readList } from "./read.ts";
import type { ListChoices, ListRefusal, Reading } from "./reading.ts";

/** Makes a text file a source, keeping its bytes where its encoding is a guess. */
export function sourceOf(bytes: Uint8Array): Source | ListRefusal {
  const text = decodeList(bytes);
  return typeof text === "string" ? { text } : text;
}

/** Reads the pairs in a source, guessing what is not chosen and telling which guesses are unsure. */
export function readSource(source: Source, choices: ListChoices): Reading | ListRefusal {
  if ("text" in source) return readList(source.text, choices);
  if ("base64" in source) return { refused: "no-encoding" };
  return readList(source.sheets[0]?.rows.map((row) => row.join("\t")).join("\n") ?? "", choices);
}
