import { ankiPackage, COLLECTIONS } from "./anki.ts";
import { archivedDeck } from "./archive.ts";
import { docxSource } from "./docx.ts";
import { h5pPackage } from "./h5p.ts";
import type { Opened } from "./imported.ts";
import { odsSheets } from "./ods.ts";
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
  if (await isOds(zip)) return { source: { sheets: await odsSheets(zip) } };
  // Unpacking a deck and packing it again puts it in a folder.
  const deck = zip.paths.find((path) => /^(?:[^/]+\/)?deck\.json$/.test(path));
  if (deck) return { package: await archivedDeck(zip, deck.slice(0, -"deck.json".length)) };
  return await officeContents(zip);
}

async function isOds(zip: Zip): Promise<boolean> {
  if (!zip.has("mimetype") || zip.size("mimetype") > 100) return false;
  return new TextDecoder().decode(await zip.bytes("mimetype")).includes("opendocument.spreadsheet");
}

async function officeContents(zip: Zip): Promise<Opened> {
  const main = (await relationsOf(zip, "")).find(({ kind }) => kind === "officeDocument")?.path;
  const path = main ?? ["xl/workbook.xml", "word/document.xml"].find((path) => zip.has(path)) ?? "";
  if (/workbook\d*\.xml$/i.test(path)) return { source: { sheets: await xlsxSheets(zip, path) } };
  if (/document\d*\.xml$/i.test(path)) return { source: await docxSource(zip, path) };
  throw new Refused(path.endsWith(".bin") ? "old-office" : "unknown-archive");
}
