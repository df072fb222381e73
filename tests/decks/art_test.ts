import { deepEqual, equal, match, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { brotliCompressSync } from "node:zlib";
import sharp from "sharp";
import adventure from "../../decks/art/adventure.json" with { type: "json" };
import emoji from "../../decks/art/emoji.json" with { type: "json" };
import sealife from "../../decks/art/sealife.json" with { type: "json" };
import de from "../../locales/faces/de.json" with { type: "json" };
import en from "../../locales/faces/en.json" with { type: "json" };
import es from "../../locales/faces/es.json" with { type: "json" };
import fr from "../../locales/faces/fr.json" with { type: "json" };

type Faces = Record<string, string>;

const DECKS: Record<string, Faces> = { sealife, adventure, emoji };
const NAMES: Record<string, Record<string, Faces>> = { en, es, de, fr };
const SIDE = 40;
const MIN_DISTANCE = 0.15;

/** How much ink covers each pixel, whatever its colour, for each of the images. */
async function shapesOf(svgs: string[]): Promise<Uint8Array[]> {
  // One tall strip renders several times faster than an image a face.
  const cells = svgs.map((svg, row) =>
    svg.replace("<svg ", `<svg y='${row * SIDE}' width='${SIDE}' height='${SIDE}' `)
  );
  const strip = `<svg width='${SIDE}' height='${SIDE * svgs.length}'>${cells.join("")}</svg>`;
  const ink = await sharp(Buffer.from(strip)).extractChannel("alpha").raw().toBuffer();
  return svgs.map((_, row) => ink.subarray(row * SIDE ** 2, (row + 1) * SIDE ** 2));
}

/** The share of two shapes' ink that they do not have in common, from 0 to 1. */
function distance(a: Uint8Array, b: Uint8Array): number {
  let apart = 0;
  let together = 0;
  for (let pixel = 0; pixel < a.length; pixel++) {
    apart += Math.abs(a[pixel] - b[pixel]);
    together += Math.max(a[pixel], b[pixel]);
  }
  return apart / together;
}

async function lookAlikes(faces: Faces): Promise<string[]> {
  const keys = Object.keys(faces);
  const shapes = await shapesOf(Object.values(faces));
  shapes.forEach((shape, i) => ok(shape.some((ink) => ink > 0), `${keys[i]} is blank`));
  return keys.flatMap((key, i) =>
    keys.slice(0, i)
      .filter((_, j) => distance(shapes[i], shapes[j]) < MIN_DISTANCE)
      .map((other) => `${other} and ${key}`)
  );
}

function luminance(colour: string): number {
  const [red, green, blue] = [...Buffer.from(colour.slice(1), "hex")]
    .map((byte) => byte / 255)
    .map((level) => level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

for (const [deck, faces] of Object.entries(DECKS)) {
  Deno.test(`${deck} has at least 101 faces, each a standalone image under a plain key`, () => {
    ok(Object.keys(faces).length >= 101);
    for (const [key, svg] of Object.entries(faces)) {
      match(key, /^[a-z][a-z0-9-]*$/);
      match(svg, /^<svg xmlns='http:\/\/www\.w3\.org\/2000\/svg' viewBox='[\d ]+'>[^"]+<\/svg>$/);
    }
  });

  Deno.test(`every ${deck} face has a name of its own in every language`, () => {
    for (const [language, decks] of Object.entries(NAMES)) {
      const names = Object.values(decks[deck]);
      deepEqual(Object.keys(decks[deck]).sort(), Object.keys(faces).sort(), language);
      equal(new Set(names).size, names.length, `a name repeats in ${language}`);
      for (const name of names) match(name, /^\p{Lu}/u);
    }
  });

  Deno.test(`no two ${deck} faces have nearly the same shape at 40 px`, async () => {
    deepEqual(await lookAlikes(faces), []);
  });
}

Deno.test("a copy of a face in another colour, slightly moved, is a look-alike", async () => {
  const { crab, whale } = sealife;
  const copy = crab.replace(/fill='#\w+'/, "fill='#000' transform='translate(4 2)'");
  ok(copy !== crab);
  deepEqual(await lookAlikes({ crab, whale, copy }), ["crab and copy"]);
});

Deno.test("one-colour faces have a contrast of 3.5:1 on the card paper", () => {
  for (const [key, svg] of [...Object.entries(sealife), ...Object.entries(adventure)]) {
    const fill = svg.match(/fill='(#[0-9a-f]{6})'/)?.[1];
    ok(fill, `${key} has no colour`);
    ok((luminance("#fffdf5") + 0.05) / (luminance(fill) + 0.05) >= 3.5, `${key} is too pale`);
  }
});

Deno.test("the 13 longest sea life faces fit in 12 KB with Brotli", () => {
  const longest = Object.values(sealife).sort((a, b) => b.length - a.length).slice(0, 13);
  ok(brotliCompressSync(longest.join("")).length <= 12_000);
});
