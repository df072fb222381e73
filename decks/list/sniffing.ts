import { Buffer } from "node:buffer";
import type { FileKind } from "./reading.ts";

const SAMPLE = 8192;

// deno-lint-ignore no-control-regex
const CONTROLS = /[\x01-\x08\x0e-\x19\x1c-\x1f]/g;

const SIGNATURES: [RegExp, FileKind][] = [
  [/^\s*%PDF-\d/, "pdf"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4})/s, "picture"],
  [/^\0.{3}ftyp(hei|hev|mif1|avif)|^(<\?xml[^>]*>\s*)?<svg\s[^>]*xmlns/s, "picture"],
  [/^\{\\rtf1/i, "document"],
  [/^\s*<!doctype html[^>]*>\s*</i, "web-page"],
  [/^(\xef\xbb\xbf)?<\?xml\s+version/i, "xml"],
];

/** Tells by its first bytes what a file is, if it is of a known kind that is no list. */
export function kindOfFile(bytes: Uint8Array): FileKind | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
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

/** Tells whether a decoded file has too many control characters to be text. */
export function isBinary(decoded: string): boolean {
  const text = decoded.slice(0, SAMPLE);
  return count(text, CONTROLS) > Math.max(1, text.length / 50) ||
    count(text, /\0/g) > text.length / 4;
}

function count(text: string, character: RegExp): number {
  return text.length - text.replace(character, "").length;
}
