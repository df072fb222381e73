import { ankiPackage, COLLECTIONS } from "./anki.ts";
import { archivedDeck } from "./archive.ts";
import { docxSource } from "./docx.ts";
import { h5pPackage } from "./h5p.ts";
import type { Opened } from "./imported.ts";
import { odsSheets, odtSource } from "./open_document.ts";
import { Refused } from "./refusal.ts";
import { relationsOf } from "./relations.ts";
import { xlsxSheets } from "./xlsx.ts";
import { Zip } from "./zip.ts";

/** Reads a ZIP archive as the format that its entries show it to be, or throws. */
export async function openZip(bytes: Uint8Array): Promise<Opened> {
  const zip = await Zip.open(bytes);
  if (COLLECTIONS.some((path) => zip.has(path))) return { package: await ankiPackage(zip) };
  if (zip.has("content/content.json")) return { package: await h5pPackage(zip) };
  if (zip.has("h5p.json")) throw new Refused("other-h5p");
  if (zip.has("encrypted-package")) throw new Refused("locked-file");
  const type = await mediaTypeOf(zip);
  if (type.includes("opendocument.spreadsheet")) {
    return { source: { sheets: await odsSheets(zip) } };
  }
  if (type.includes("opendocument.text")) return { source: await odtSource(zip) };
  if (type.includes("opendocument.presentation")) throw new Refused("presentation");
  if (zip.has("Index/Document.iwa")) throw new Refused("apple-file");
  // Unpacking a deck and packing it again puts it in a folder.
  const deck = zip.paths.find((path) => /^(?:[^/]+\/)?deck\.json$/.test(path));
  if (deck) return { package: await archivedDeck(zip, deck.slice(0, -"deck.json".length)) };
  return await officeContents(zip);
}

async function mediaTypeOf(zip: Zip): Promise<string> {
  if (!zip.has("mimetype") || zip.size("mimetype") > 100) return "";
  return new TextDecoder().decode(await zip.bytes("mimetype"));
}

async function officeContents(zip: Zip): Promise<Opened> {
  const main = (await relationsOf(zip, "")).find(({ kind }) => kind === "officeDocument")?.path;
  const path = main ?? ["xl/workbook.xml", "word/document.xml"].find((path) => zip.has(path)) ?? "";
  if (/workbook\d*\.xml$/i.test(path)) return { source: { sheets: await xlsxSheets(zip, path) } };
  if (/document\d*\.xml$/i.test(path)) return { source: await docxSource(zip, path) };
  if (zip.has("ppt/presentation.xml")) throw new Refused("presentation");
  throw new Refused(path.endsWith(".bin") ? "old-office" : "unknown-archive");
}
