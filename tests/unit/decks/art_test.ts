import { deepEqual, equal, match, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { brotliCompressSync } from "node:zlib";
import sharp from "sharp";
import { ART_DECKS, artOf, COVERS, dealsTwins } from "@/decks/art.ts";
import covers from "@/decks/art/covers.json" with { type: "json" };
import { LANGUAGES } from "@/locales/locales.ts";
import pagePictures from "@/static/art.json" with { type: "json" };

type Faces = Record<string, string>;

const DECKS: Record<string, Faces> = Object.fromEntries(
  await Promise.all(ART_DECKS.map(async (deck) => [deck, (await artOf(deck)).pictures])),
);
const { sealife, adventure, emoji } = DECKS;
const WRITTEN = ["letters", "sums", "times-tables"];
const NAMES: Record<string, Record<string, Faces>> = Object.fromEntries(
  Object.keys(LANGUAGES).map((language) => {
    const file = new URL(`../../../locales/faces/${language}.json`, import.meta.url);
    return [language, JSON.parse(Deno.readTextFileSync(file))];
  }),
);
const SIDE = 40;
const MIN_DISTANCE = 0.15;
const MIN_CONTRAST = 0.2;

/** Each image's pixels on white, as red, green and blue; or how much ink covers each of them. */
async function pixelsOf(svgs: string[], as: "colours" | "ink"): Promise<Uint8Array[]> {
  // One tall strip renders several times faster than an image a face.
  const cells = svgs.map((svg, row) =>
    svg.replace("<svg ", `<svg y='${row * SIDE}' width='${SIDE}' height='${SIDE}' `)
      .replace(/id='|href='#|url\(#/g, `$&row${row}`)
  );
  const strip = `<svg width='${SIDE}' height='${SIDE * svgs.length}'>${cells.join("")}</svg>`;
  const image = sharp(Buffer.from(strip));
  const drawn = as === "ink"
    ? image.extractChannel("alpha")
    : image.flatten({ background: "#fff" });
  const bytes = await drawn.raw().toBuffer();
  const each = bytes.length / svgs.length;
  return svgs.map((_, row) => bytes.subarray(row * each, (row + 1) * each));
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
  const shapes = await pixelsOf(Object.values(faces), "ink");
  shapes.forEach((shape, i) => ok(shape.some((ink) => ink > 0), `${keys[i]} is blank`));
  return couples(keys, (i, j) => distance(shapes[i], shapes[j]) < MIN_DISTANCE);
}

/** Flags, clocks and pies share an outline, so what counts is the part that varies in the deck. */
async function alikeInside(faces: Faces): Promise<string[]> {
  const images = await pixelsOf(Object.values(faces), "colours");
  const usual = images[0].map((_, at) =>
    images.map((image) => image[at]).sort((a, b) => a - b)[images.length >> 1]
  );
  return couples(Object.keys(faces), (i, j) => {
    const marked = new Set([...differing(images[i], usual), ...differing(images[j], usual)]);
    return differing(images[i], images[j]).length < marked.size * MIN_CONTRAST;
  });
}

function differing(a: Uint8Array, b: Uint8Array): number[] {
  const apart = (pixel: number) =>
    [0, 1, 2].some((c) => Math.abs(a[pixel * 3 + c] - b[pixel * 3 + c]) > 64);
  return [...Array(SIDE ** 2).keys()].filter(apart);
}

function couples(keys: string[], alike: (i: number, j: number) => boolean): string[] {
  return keys.flatMap((key, i) =>
    keys.slice(0, i).filter((_, j) => alike(i, j)).map((other) => `${other} and ${key}`)
  );
}

function luminance(colour: string): number {
  const [red, green, blue] = [...Buffer.from(colour.slice(1), "hex")]
    .map((byte) => byte / 255)
    .map((level) => level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

for (const [deck, faces] of Object.entries(DECKS).filter(([deck]) => !WRITTEN.includes(deck))) {
  Deno.test(`${deck} has at least 12 faces, each a standalone image under a plain key`, () => {
    ok(Object.keys(faces).length >= 12);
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
      for (const name of names) match(name, /^[\p{Lu}\p{Lo}\d]/u);
    }
  });

  Deno.test(`no two ${deck} faces look alike at 40 px`, async () => {
    const byShape = dealsTwins({ deck, words: "" });
    deepEqual(await (byShape ? lookAlikes(faces) : alikeInside(faces)), []);
  });
}

Deno.test("the modes' own decks fill the largest board", () => {
  for (const faces of [sealife, adventure, emoji]) ok(Object.keys(faces).length >= 101);
});

Deno.test("each cover is its deck's picture, under a name that no page's picture has", () => {
  deepEqual(covers, Object.fromEntries(ART_DECKS.map((deck) => [deck, DECKS[deck][COVERS[deck]]])));
  deepEqual(ART_DECKS.filter((deck) => deck in pagePictures), []);
});

Deno.test("a flag with one small mark more is a look-alike", async () => {
  const copy = DECKS.flags.fr.replace(/<\/svg>$/, "<circle cx='50' cy='50' r='8'/></svg>");
  deepEqual(await alikeInside({ ...DECKS.flags, copy }), ["fr and copy"]);
});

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
