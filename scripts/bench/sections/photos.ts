import type { Sharp } from "sharp";
import type { Row } from "@/scripts/bench/report.ts";
import { uploading } from "@/scripts/bench/uploading.ts";
import { canvas, formOf } from "@/tests/support/heavy.ts";

const PIXELS = { 50: [8192, 6144], 110: [12_000, 9160] } as const;

/** Measures what the heaviest pictures of each format cost the other players. */
export function photos(): Promise<Row[]> {
  const interlaced = (picture: Sharp) => picture.toColourspace("rgb16").png({ progressive: true });
  return uploading({
    "Two PNGs of 50 megapixels, interlaced, 16 bits": () => plain(50, interlaced, 2),
    "A JPEG of 110 megapixels": () => plain(110, (picture) => picture.jpeg()),
    "The same, progressive": () => plain(110, (picture) => picture.jpeg({ progressive: true })),
    "A WebP of 50 megapixels": () =>
      plain(50, (picture) => picture.webp({ lossless: true, effort: 0 })),
    "A GIF of 50 megapixels": () => plain(50, (picture) => picture.gif({ effort: 1, dither: 0 })),
    "An AVIF of 50 megapixels": () =>
      plain(50, (picture) => picture.removeAlpha().avif({ effort: 0 })),
  });
}

// A deck needs two pictures that differ, so a small one goes along.
async function plain(
  size: 50 | 110,
  format: (picture: Sharp) => Sharp,
  copies = 1,
): Promise<FormData> {
  const [width, height] = PIXELS[size];
  const large = await format(await canvas(width, height)).toBuffer();
  const small = await (await canvas(9, 9)).png().toBuffer();
  return formOf("pictures", ...Array(copies).fill(large), small);
}
