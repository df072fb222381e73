import { ok } from "node:assert/strict";
import type { Package, PackedFile, PackedSide, Source } from "@/decks/import/imported.ts";
import { openFile } from "@/decks/import/open.ts";
import { type Entry, zipped } from "./zipped.ts";

/** A file, or the parts of an archive. */
export type Openable = Uint8Array | Record<string, Entry>;

/** Opens a file, or the archive of some parts. */
export function opened(file: Openable): ReturnType<typeof openFile> {
  return openFile(file instanceof Uint8Array ? file : zipped(file));
}

/** Why a file is refused, if it is. */
export async function causeOf(file: Openable): Promise<string | undefined> {
  const result = await opened(file);
  return result && "refused" in result ? result.refused : undefined;
}

/** The list in a file that must hold one. */
export async function sourceIn(file: Openable): Promise<Source> {
  const result = await opened(file);
  ok(result && "source" in result, JSON.stringify(result));
  return result.source;
}

/** The rows of a file's first sheet. */
export async function rowsIn(file: Openable): Promise<string[][]> {
  const source = await sourceIn(file);
  ok("sheets" in source, JSON.stringify(source));
  return source.sheets[0].rows;
}

/** The package in a file that must be one. */
export async function packageIn(file: Openable): Promise<Package> {
  const result = await opened(file);
  ok(result && "package" in result, JSON.stringify(result));
  return result.package;
}

/** A package's pairs as lines such as `cat <cat.png> = Katze ♪katze.mp3`. */
export function written({ pairs }: Package): string[] {
  const side = ({ text, picture, name, sound }: PackedSide) =>
    [text, picture && `<${picture.name}>`, name && `(${name})`, sound && `♪${sound.name}`]
      .filter(Boolean).join(" ");
  return pairs.map(({ front, back }) => (back ? [front, back] : [front]).map(side).join(" = "));
}

/** A packed file's content as text. */
export async function textIn(file: PackedFile | undefined): Promise<string> {
  return new TextDecoder().decode(await file?.bytes());
}
