import { Buffer } from "node:buffer";
import { wav } from "./files.ts";

/** Makes a sound that differs for each number. */
export function sound(number, seconds = 0.2) {
  return new File([wav(seconds, 300 + number * 40)], `tone-${number}.wav`, { type: "audio/wav" });
}

/** Makes a multipart form of some fields, which may be files. */
export function parts(fields) {
  const form = new FormData();
  for (const field of Object.entries(fields)) form.append(...field);
  return form;
}

/** Returns a file as Playwright chooses one. */
export async function chosen(file) {
  return { name: file.name, mimeType: file.type, buffer: Buffer.from(await file.bytes()) };
}

/** Adds to the deck at a path. */
export function addPair(visitor, deck, fields) {
  return visitor.create(`${deck}/pairs`, parts(fields));
}

/** Returns the texts of a deck's pairs, as it exports them. */
export async function textsOf(visitor, deck) {
  return JSON.parse((await visitor.get(`${deck}/pairs.json`)).text).pairs;
}

/** Returns the ids of the pairs on a deck's page. */
export async function pairsOn(visitor, deck) {
  return (await visitor.get(deck)).all("[data-pair]").map(({ attrs }) => attrs["data-pair"]);
}

/** Starts a game with the deck at a path. */
export function dealFrom(visitor, deck, fields) {
  return visitor.deal({ mode: "custom", deck: deck.split("/")[2], ...fields });
}

/** Makes a deck of a file, and returns its path. */
export function imported(visitor, name, content, fields) {
  return visitor.create("/decks", parts({ file: new File([content], name), ...fields }));
}

/** Returns what each of some forms would send from its inputs, as they were rendered. */
export function formsIn(page, selector) {
  const sent = "input:not([type=file]):not([type=checkbox])";
  return page.all(selector).map((form) =>
    Object.fromEntries(form.querySelectorAll(sent).map(({ attrs }) => [attrs.name, attrs.value]))
  );
}
