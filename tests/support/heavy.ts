import { randomBytes } from "node:crypto";
import type { Sharp } from "sharp";
import { newAnkiParts } from "./anki.ts";
import { wav, xlsx } from "./files.ts";
import { docxParts, docxTable, odsParts, odsTable } from "./office.ts";
import { wordList } from "./samples.ts";
import { type Bytes, type Entry, numbers, zipped } from "./zipped.ts";

/** The fields of a form, or its body as it is sent. */
export type Body = FormData | URLSearchParams | string;

/** A mebibyte in bytes. */
export const MIB = 1024 * 1024;

/** Returns a form that holds files under one name. */
export function formOf(name: string, ...files: (Uint8Array | string)[]): FormData {
  const form = new FormData();
  for (const file of files) form.append(name, new File([file as Bytes], "upload"));
  return form;
}

/** Returns rows of cells that all differ, each with so many characters from an alphabet. */
export function rowsOf(
  count: number,
  columns: number,
  length: number,
  alphabet: string,
): string[][] {
  const letters = [...alphabet];
  const text = () => Array.from(randomBytes(length), (n) => letters[n % letters.length]).join("");
  const cell = (row: number, column: number) => `${row}-${column}${text()}`.slice(0, length).trim();
  return Array.from({ length: count }, (_, row) => {
    return Array.from({ length: columns }, (_, column) => cell(row, column));
  });
}

/** Returns a list of 5,000 pairs that is just short of 2 MiB. */
function longestList(): string {
  return rowsOf(5000, 2, 208, "etaoinshrdlu ").map((row) => row.join("\t")).join("\n");
}

/** Returns the rows of the largest deck: 5,000 pairs with 300 Cyrillic letters a side. */
export function longestRows(): string[][] {
  return rowsOf(5000, 2, 300, "оеаинтсрвлкм ");
}

/** Returns a picture of one colour, to be written in any format. */
export async function canvas(width: number, height: number): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  const background = { r: 200, g: 30, b: 90, alpha: 0.5 };
  return sharp({ create: { width, height, channels: 4, background } });
}

/** Returns a WAV file of noise with so many bytes, which lasts 16 seconds for each 3 MiB. */
export function noise(bytes: number): Bytes {
  const file = new Uint8Array(randomBytes(bytes));
  file.set(wav(0).subarray(0, 44));
  file.set(numbers(4, bytes - 8), 4);
  file.set(numbers(4, 96_000, 192_000), 24);
  file.set(numbers(4, bytes - 44), 40);
  return file;
}

/** Returns a deck's archive with one of some sounds or pictures on each pair's front. */
export function archiveOf(kind: "sound" | "picture", media: Uint8Array[]): Bytes {
  const pairs = media.map((_, n) => ({
    front: { [kind]: { path: `${n}` } },
    back: { text: `${n}` },
  }));
  const deck = JSON.stringify({ format: "flipside-deck", version: 1, pairs });
  return zipped({ "deck.json": deck, ...media as unknown as Record<string, Entry> });
}

/** The heaviest lists and documents that are within the limits. */
export const HEAVIEST_LISTS: Record<string, () => Body> = {
  "A pasted list of 2 MiB": () => new URLSearchParams({ text: longestList() }),
  "2 MiB in an encoding that must be guessed": () => {
    return formOf(
      "file",
      Uint8Array.from(longestList(), (sign) => sign === "u" ? 252 : sign.charCodeAt(0)),
    );
  },
  "A list of 300 columns": () => {
    return formOf("file", rowsOf(680, 300, 9, "etaoin").map((row) => row.join(",")).join("\n"));
  },
  "A workbook of 440,000 cells": () =>
    formOf("file", xlsx({ Words: rowsOf(5000, 88, 9, "etaoin") })),
  "A spreadsheet of the largest deck": () => {
    return formOf("file", zipped(odsParts(odsTable("Words", longestRows()))));
  },
  "A document of the largest deck": () =>
    formOf("file", zipped(docxParts(docxTable(longestRows())))),
  "An Anki package of the largest deck": () => {
    return formOf("file", zipped(newAnkiParts({ notes: longestRows() })));
  },
};

const entries = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [n, ""]));

async function vast(format: "jpeg" | "png", side: number): Promise<FormData> {
  return formOf("pictures", await (await canvas(side, side)).toFormat(format).toBuffer());
}

/** Forms that are just past a limit, each with the words by which its refusal names that limit. */
export const PAST_LIMITS: Record<string, [form: () => Body | Promise<Body>, named: RegExp]> = {
  "three million fields": [() => "a&".repeat(3_000_000), /1,000 fields/],
  "1,001 parts": [() => formOf("other", ...Array(1001).fill("a")), /1,000 fields/],
  "a list past 2 MiB": [() => `text=${"%C3%A9".repeat(MIB + 1)}`, /2 MiB/],
  "5,001 pairs": [() => formOf("file", wordList(5001)), /5,000 pairs/],
  "2 MiB of the shortest lines": [() => formOf("file", "a,b\n".repeat(MIB / 2)), /5,000 pairs/],
  "an upload past 100 MiB": [() => formOf("file", "PK\x03\x04".padEnd(100 * MIB + 1)), /100 MiB/],
  "an archive that unpacks past 300 MiB": [
    () => formOf("file", zipped({ "deck.json": new Uint8Array(300 * MIB + 1) })),
    /300 MiB/,
  ],
  "10,001 entries": [() => formOf("file", zipped(entries(10_001))), /10,000/],
  "a workbook of too many cells": [
    () => formOf("file", xlsx({ Words: rowsOf(5001, 100, 9, "etaoin") })),
    /500,000 cells/,
  ],
  "a picture past 25 MiB": [() => formOf("pictures", new Uint8Array(25 * MIB + 1)), /25 MiB/],
  "a JPEG past 110 megapixels": [() => vast("jpeg", 10_490), /110/],
  "a PNG past 51 megapixels": [() => vast("png", 7142), /megapixels/],
  "201 pictures": [() => formOf("pictures", ...Array(201).fill("a")), /200 pictures/],
  "a sound past 3 MiB": [() => formOf("file", archiveOf("sound", [noise(3 * MIB + 2)])), /3 MiB/],
  "a sound past 30 seconds": [() => formOf("file", archiveOf("sound", [wav(31)])), /30 seconds/],
};

/** Posts a form, and returns the answer with the text of its alert. */
export async function post(
  address: string,
  body: Body,
  cookie: string = "",
): Promise<{ response: Response; alert?: string }> {
  const response = await fetch(address, {
    method: "POST",
    body,
    headers: { cookie },
    redirect: "manual",
  });
  return { response, alert: (await response.text()).match(/role="alert".*?<\/(?:p|div)>/s)?.[0] };
}
