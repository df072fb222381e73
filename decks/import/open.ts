import { Buffer } from "node:buffer";
import type { Opened } from "./imported.ts";
import { jsonIn } from "./json_values.ts";
import { ARCHIVE_LIMITS, CONTENT_LIMITS } from "./limits.ts";
import { type FileRefusal, Refused } from "./refusal.ts";

// deno-lint-ignore no-control-regex
const ZIP = /^PK(?:\x03\x04|\x05\x06|\x07\x08)/;
// deno-lint-ignore no-control-regex
const OTHER_ARCHIVE = /^(?:Rar!\x1a\x07|7z\xbc\xaf\x27\x1c|\x1f\x8b\x08|\xfd7zXZ\0)/;
const COMPOUND_FILE = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

/** Opens a spreadsheet, document or package by its content; any other file gives `undefined`. */
export async function openFile(bytes: Uint8Array): Promise<Opened | FileRefusal | undefined> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = file.toString("latin1", 0, 8);
  if (ZIP.test(start)) return await openArchive(bytes);
  if (OTHER_ARCHIVE.test(start)) return { refused: "unknown-archive" };
  if (start !== COMPOUND_FILE) return await openH5pContent(file);
  if (file.includes("PowerPoint Document", 0, "utf16le")) return { refused: "presentation" };
  // Office stores a password-protected file of the new format inside its old container format.
  return {
    refused: file.includes("EncryptedPackage", 0, "utf16le") ? "locked-file" : "old-office",
  };
}

async function openArchive(bytes: Uint8Array): Promise<Opened | FileRefusal> {
  if (bytes.length > ARCHIVE_LIMITS.bytes) return { refused: "archive-too-large" };
  const { openZip } = await import("./contents.ts");
  try {
    return await openZip(bytes);
  } catch (error) {
    return { refused: error instanceof Refused ? error.refused : "damaged-file" };
  }
}

async function openH5pContent(file: Buffer): Promise<Opened | undefined> {
  if (file.length > CONTENT_LIMITS.json || !file.includes('"cards"')) return undefined;
  const { h5pContent } = await import("./h5p.ts");
  const game = h5pContent(jsonIn(new TextDecoder().decode(file)));
  return game && { package: game };
}
