import { Buffer, isUtf8 } from "node:buffer";
import type { ListRefusal } from "./reading.ts";

type FileKind = Extract<ListRefusal, { refused: "not-a-list" }>["kind"];

const SAMPLE = 8192;

// deno-lint-ignore no-control-regex
const CONTROLS = /[\x01-\x08\x0e-\x19\x1c-\x1f]/g;

const SIGNATURES: [RegExp, FileKind][] = [
  [/^\s*%PDF-\d/, "pdf"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4})/s, "picture"],
  [/^\0.{3}ftyp(hei|hev|mif1|avif)|^(<\?xml[^>]*>\s*)?<svg\s[^>]*xmlns/s, "picture"],
  [/^(\{\\rtf1|<\?xml\s+version|\s*<!doctype html[^>]*>\s*<)/i, "document"],
];

/** Tells what a file is, if it is not text. */
export function whyNotText(bytes: Uint8Array): ListRefusal | undefined {
  const start = bytes.subarray(0, SAMPLE);
  const kind = kindOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)) ??
    (isBinary(new TextDecoder(utf16Order(start) ?? "latin1").decode(start)) ? "binary" : undefined);
  return kind && { refused: "not-a-list", kind };
}

/** The label of a file that is plainly UTF-8 or UTF-16. */
export function unicodeForm(bytes: Uint8Array): string | undefined {
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return utf16Order(bytes.subarray(0, SAMPLE)) ?? (marked || isUtf8(bytes) ? "utf-8" : undefined);
}

function kindOf(file: Buffer): FileKind | undefined {
  const start = file.toString("latin1", 0, 512);
  if (start.startsWith("PK\x03\x04")) {
    const has = (part: string): boolean => file.includes(part);
    if (["xl/workbook", "opendocument.spreadsheet", "Index/Tables"].some(has)) return "spreadsheet";
    return ["word/document", "ppt/slides", "opendocument."].some(has) ? "document" : "binary";
  }
  if (start.startsWith("\xd0\xcf\x11\xe0")) {
    return file.includes(Buffer.from("Workbook", "utf16le")) ? "spreadsheet" : "document";
  }
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1];
}

// In any script the separators and line ends are ASCII, whose zero bytes all fall on one side.
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  let [little, big] = [0, 0];
  for (let at = 0; at + 1 < bytes.length; at += 2) {
    if (bytes[at] !== 0 && bytes[at + 1] === 0) little++;
    if (bytes[at] === 0 && bytes[at + 1] !== 0) big++;
  }
  if (Math.max(little, big) < Math.max(3, bytes.length / 100, 2 * Math.min(little, big))) return;
  return little > big ? "utf-16le" : "utf-16be";
}

function isBinary(text: string): boolean {
  return count(text, CONTROLS) > Math.max(1, text.length / 50) ||
    count(text, /\0/g) > text.length / 4;
}

function count(text: string, character: RegExp): number {
  return text.length - text.replace(character, "").length;
}
