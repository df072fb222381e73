import { deepEqual, equal, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import sharp from "sharp";
import { cardPicture, PICTURE_LIMITS } from "@/decks/picture.ts";
import { medium } from "@/tests/support/files.ts";

const plain = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: "red" } });

async function card(bytes: Uint8Array) {
  const made = await cardPicture(bytes);
  if ("refused" in made) throw new Error(made.refused);
  return { bytes: made, ...await sharp(made).metadata() };
}

for (const kind of ["jpeg", "png", "webp", "gif", "avif"] as const) {
  Deno.test(`a picture in ${kind} becomes a WebP that fits 400 pixels`, async () => {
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
});

Deno.test("a HEIC photo keeps its colours and loses its metadata", async () => {
  const photo = medium("halves.heic");
  ok(Buffer.from(photo).includes("Somebody"));
  const { bytes, width, height, exif } = await card(photo);
  deepEqual([width, height, exif], [64, 48, undefined]);
  const halves = await sharp(bytes).removeAlpha().resize(2, 1, { fit: "fill" }).raw().toBuffer();
  deepEqual([...halves].map((level) => Math.round(level / 255)), [1, 0, 0, 0, 0, 1]);
  deepEqual(await cardPicture(photo.slice(0, 200)), { refused: "damaged" });
});

Deno.test("an AVIF or a small WebP loses its metadata too", async () => {
  for (const kind of ["avif", "webp"] as const) {
    const photo = await plain(60, 40).withExif({ IFD0: { Artist: "A" } }).toFormat(kind).toBuffer();
    ok((await sharp(photo).metadata()).exif);
    equal((await card(photo)).exif, undefined);
  }
});

Deno.test("a card's picture is unchanged when it is imported again", async () => {
  const { bytes } = await card(await plain(800, 600).jpeg().toBuffer());
  deepEqual(await cardPicture(bytes), bytes);
});

Deno.test("a phone's photo of 8192×6144 is read", async () => {
  const photo = await plain(8192, 6144).jpeg({ optimiseCoding: false }).toBuffer();
  const { width, height } = await card(photo);
  deepEqual([width, height], [400, 300]);
});

Deno.test("a picture past 25 MiB is too large", async () => {
  deepEqual(await cardPicture(new Uint8Array(PICTURE_LIMITS.bytes + 1)), { refused: "too-large" });
});

Deno.test("a JPEG past 110 megapixels is refused by its header", async () => {
  const photo = await plain(16, 16).jpeg().toBuffer();
  const frame = photo.indexOf(Buffer.from([0xff, 0xc0]));
  for (const at of [5, 7]) photo.writeUInt16BE(10500, frame + at);
  deepEqual(await cardPicture(photo), { refused: "too-many-pixels" });
});

Deno.test("a picture that is cut short is damaged, and the next one still works", async () => {
  for (const kind of ["jpeg", "png", "webp"] as const) {
    const whole = await plain(800, 600).toFormat(kind).toBuffer();
    deepEqual(await cardPicture(whole.subarray(0, whole.length / 2)), { refused: "damaged" });
    equal((await card(whole)).width, 400);
  }
});
