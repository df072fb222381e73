import type { Sheet } from "@/decks/import/imported.ts";
import { xlsxParts, xlsxRows } from "./office.ts";
import { type Bytes, joined, numbers, zipped } from "./zipped.ts";

const RATE = 8000;

/** Makes a WAV of one tone, whose pitch is in hertz. */
export function wav(seconds: number = 1, pitch: number = 440): Bytes {
  const samples = Int16Array.from(
    { length: Math.round(seconds * RATE) },
    (_, at) => 8000 * Math.sin(2 * Math.PI * pitch * at / RATE),
  );
  const format = [numbers(4, 16), numbers(2, 1, 1), numbers(4, RATE, RATE * 2), numbers(2, 2, 16)];
  const data = [numbers(4, samples.byteLength), new Uint8Array(samples.buffer)];
  const body = joined(["WAVEfmt ", ...format, "data", ...data]);
  return joined(["RIFF", numbers(4, body.length), body]);
}

/** Makes an XLSX file from a list of sheets, or from each sheet's rows by its name. */
export function xlsx(sheets: Sheet[] | Record<string, string[][]>): Bytes {
  const named = Array.isArray(sheets)
    ? sheets.map(({ name, rows }) => [name, rows] as const)
    : Object.entries(sheets);
  return zipped(xlsxParts(Object.fromEntries(named.map(([name, rows]) => [name, xlsxRows(rows)]))));
}

/** Reads one of the tiny generated sounds and pictures in the fixtures. */
export function medium(name: string): Bytes {
  return Deno.readFileSync(new URL(`../fixtures/media/${name}`, import.meta.url));
}
