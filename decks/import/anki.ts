import { closeSync, openSync, writeFileSync } from "node:fs";
import { PICTURE_LIMITS } from "@/decks/picture.ts";
import { composed } from "@/game/text.ts";
import { type Collection, readCollection } from "./anki_collection.ts";
import { notePairs } from "./anki_notes.ts";
import type { Package } from "./imported.ts";
import { defined, fieldsOf } from "./json_values.ts";
import { ARCHIVE_LIMITS, CONTENT_LIMITS } from "./limits.ts";
import { zippedMedia } from "./packed.ts";
import { protobufField, protobufText } from "./protobuf.ts";
import { allowance, Refused } from "./refusal.ts";
import type { Zip } from "./zip.ts";
import { unzstd, unzstdWhole } from "./zstd.ts";

/**
 * The files in which a package may keep its notes, newest format first. If there are two, the older
 * is only a placeholder.
 */
export const COLLECTIONS = ["collection.anki21b", "collection.anki21", "collection.anki2"];

/** The notes of an Anki package as pairs, with their pictures and sounds. */
export async function ankiPackage(zip: Zip): Promise<Package> {
  const path = COLLECTIONS.find((path) => zip.has(path))!;
  const isZstd = path === COLLECTIONS[0];
  const collection = await collectionAt(zip, path, isZstd);
  const paths = await (isZstd ? newMediaPaths(zip) : oldMediaPaths(zip));
  const spend = allowance(ARCHIVE_LIMITS.unpacked, "archive-too-large");
  const decode = (bytes: Uint8Array) => unzstdWhole(bytes, PICTURE_LIMITS.bytes, spend);
  const media = zippedMedia(zip, isZstd ? decode : undefined);
  const find = (written = "") => {
    const name = [written, unescaped(written)].map(composed)
      .find((name) => paths.has(name));
    return name ? media(paths.get(name), name) : undefined;
  };
  return defined({ title: collection.title, ...notePairs(collection, find) });
}

async function collectionAt(zip: Zip, path: string, isZstd: boolean): Promise<Collection> {
  // A folder, since SQLite may put a journal beside the file.
  const folder = await Deno.makeTempDir({ prefix: "flipside-anki-" });
  try {
    await copy(zip, path, isZstd, `${folder}/collection`);
    return readCollection(`${folder}/collection`);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

async function copy(zip: Zip, path: string, isZstd: boolean, target: string): Promise<void> {
  const spend = allowance(ARCHIVE_LIMITS.unpacked, "archive-too-large");
  const file = openSync(target, "wx");
  const write = (chunk: Uint8Array) => {
    spend(chunk.length);
    writeFileSync(file, chunk);
  };
  try {
    if (!isZstd) return await zip.stream(path, write);
    if (zip.size(path) > ARCHIVE_LIMITS.bytes) throw new Refused("archive-too-large");
    for await (const chunk of unzstd(await zip.bytes(path))) write(chunk);
  } finally {
    closeSync(file);
  }
}

async function oldMediaPaths(zip: Zip): Promise<Map<string, string>> {
  const names = zip.has("media") && zip.size("media") ? fieldsOf(await zip.json("media")) : {};
  return new Map(Object.entries(names).map(([path, name]) => [composed(String(name)), path]));
}

async function newMediaPaths(zip: Zip): Promise<Map<string, string>> {
  if (!zip.has("media")) return new Map();
  if (zip.size("media") > CONTENT_LIMITS.json) throw new Refused("too-much-text");
  const list = await unzstdWhole(await zip.bytes("media"), CONTENT_LIMITS.json);
  const entries = protobufField(list, 1).take(ARCHIVE_LIMITS.entries);
  return new Map(entries.map((entry, at) => [composed(protobufText(entry, 1)), String(at)]));
}

function unescaped(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
