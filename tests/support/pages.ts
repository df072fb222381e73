import { equal } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { picture } from "./pictures.ts";

/** Marks a tab's page, and returns a check that it has not been loaded anew since. */
export async function marked({ page }) {
  await page.evaluate(() => globalThis.marked = true);
  return async () => equal(await page.evaluate(() => globalThis.marked), true, "It was reloaded.");
}

/** Opens the form for a new deck, and chooses two photos in it. */
export async function choosePhotos({ page }) {
  await page.goto("/decks/new");
  const files = await Array.fromAsync([0, 1], async (number) => {
    const file = await picture(number);
    return { name: file.name, mimeType: file.type, buffer: Buffer.from(await file.bytes()) };
  });
  await page.locator("[name=pictures]").setInputFiles(files);
}
