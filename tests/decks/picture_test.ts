import { deepEqual, equal, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import sharp from "sharp";
import { cardPicture } from "../../decks/picture.ts";

const plain = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: "red" } });

async function card(bytes: Uint8Array) {
  const made = await cardPicture(bytes);
  if ("refused" in made) throw new Error(made.refused);
  return { bytes: made, ...await sharp(made).metadata() };
}

for (const kind of ["jpeg", "png", "webp", "gif"] as const) {
  Deno.test(`a ${kind} picture becomes a WebP that fits 400 pixels`, async () => {
    const { format, width, height } = await card(await plain(800, 600).toFormat(kind).toBuffer());
    deepEqual([format, width, height], ["webp", 400, 300]);
  });
}

Deno.test("a small picture is not enlarged", async () => {
  equal((await card(await plain(60, 40).toColourspace("b-w").png().toBuffer())).width, 60);
});

Deno.test("a photo is turned upright and loses its metadata, location included", async () => {
  const photo = await plain(800, 600).withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 30/1 0/1" } }).jpeg()
    .toBuffer();
  ok((await sharp(photo).metadata()).exif);
  const { width, height, exif, icc, xmp } = await card(photo);
  deepEqual([width, height, exif, icc, xmp], [300, 400, undefined, undefined, undefined]);
});

Deno.test("even noise with transparency takes at most 40 KB", async () => {
  const noise = createHash("shake128", { outputLength: 400 * 400 * 4 }).update("noise").digest();
  const raw = { width: 400, height: 400, channels: 4 } as const;
  const { bytes, hasAlpha } = await card(await sharp(noise, { raw }).png().toBuffer());
  ok(bytes.length <= 40_000 && hasAlpha);
});

Deno.test("other formats are refused by their content", async () => {
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  for (const file of [svg, await plain(9, 9).tiff().toBuffer(), new Uint8Array()]) {
    deepEqual(await cardPicture(file), { refused: "not-a-picture" });
  }
  deepEqual(await cardPicture(Buffer.from("\0\0\0\x18ftypmif1\0\0\0\0heic")), { refused: "heic" });
});

Deno.test("a picture past 50 megapixels is refused by its header", async () => {
  const photo = await plain(16, 16).jpeg().toBuffer();
  const frame = photo.indexOf(Buffer.from([0xff, 0xc0]));
  for (const at of [5, 7]) photo.writeUInt16BE(7100, frame + at);
  deepEqual(await cardPicture(photo), { refused: "too-many-pixels" });
});

Deno.test("a picture that is cut short is damaged, and the next one still works", async () => {
  for (const kind of ["jpeg", "png", "webp"] as const) {
    const whole = await plain(800, 600).toFormat(kind).toBuffer();
    deepEqual(await cardPicture(whole.subarray(0, whole.length / 2)), { refused: "damaged" });
    equal((await card(whole)).width, 400);
  }
});
