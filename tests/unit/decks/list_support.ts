import type { Source } from "@/decks/import/imported.ts";
import { decodeByGuess } from "@/decks/list/encodings.ts";
import type { ListChoices, Reading } from "@/decks/list/reading.ts";
import { readSource, sourceOf } from "@/decks/list/source.ts";

/** Reads a text, a file or a source, and throws if it is refused. */
export function read(
  list: string | Uint8Array | Source,
  choices: ListChoices = {},
  least?: number,
): Reading {
  const source = typeof list === "string"
    ? { text: list }
    : list instanceof Uint8Array
    ? sourceOf(list)
    : list;
  const reading = "refused" in source ? source : readSource(source, choices, least);
  if ("refused" in reading) throw new Error(JSON.stringify(reading));
  return reading;
}

/** Reads a text, or says why not. */
export function readList(text: string, choices: ListChoices = {}, least?: number) {
  return readSource({ text }, choices, least);
}

/** Turns a file into text by its likeliest encoding, or tells what else it is. */
export function decodeList(bytes: Uint8Array) {
  const source = sourceOf(bytes);
  if ("base64" in source) return decodeByGuess(bytes).text;
  return "text" in source ? source.text : source;
}

/** Renders pairs as "dog→Hund / cat→Katze". */
export function drawn(pairs: [string, string][]): string {
  return pairs.map((pair) => pair.join("→")).join(" / ");
}

/** Renders a reading's doubts as "header: off, on". */
export function asked({ doubts }: Reading): string[] {
  return doubts.map(({ about, answers }) =>
    `${about}: ${answers.map(({ label }) => label).join(", ")}`
  );
}
