import type { Sharp } from "sharp";
import { decodeHeic } from "./import/heic.ts";

/** The most pictures in a deck, the most bytes and pixels in each, and the most bytes at once. */
export const PICTURE_LIMITS = {
  count: 200,
  bytes: 25 * 1024 * 1024,
  /** Just over the 8192×6144 of a phone's "50 megapixels". */
  pixels: 51_000_000,
  /** A JPEG is shrunk as it is decoded, so it may have more. */
  jpegPixels: 110_000_000,
  upload: 100 * 1024 * 1024,
};

/** Why a file makes no card. */
export type PictureRefusal = {
  refused: "not-a-picture" | "too-large" | "too-many-pixels" | "damaged";
};

type Library = typeof import("sharp").default;

const SIDE = 400;
const MOST_BYTES = 40_000;

// The last try is so small that even noise with transparency fits.
const TRIES = [[SIDE, 72], [SIDE, 50], [SIDE, 30], [280, 40], [180, 30], [96, 30]];

// deno-lint-ignore no-control-regex
const COMMON = /^(?:\xff\xd8\xff|\x89PNG\r\n\x1a\n|GIF8[79]a|RIFF.{4}WEBP)/s;
const AVIF = /^.{4}ftyp(?:.{4})*?avi[fs]/s;
const HEIC = /^.{4}ftyp(?:.{4})*?(?:hei[cxms]|hev[cx])/s;

let queue: Promise<unknown> = Promise.resolve();

/** Makes a small upright WebP with no metadata from a JPEG, PNG, WebP, GIF, HEIC or AVIF. */
export async function cardPicture(bytes: Uint8Array): Promise<Uint8Array | PictureRefusal> {
  if (bytes.length > PICTURE_LIMITS.bytes) return { refused: "too-large" };
  const start = String.fromCharCode(...bytes.subarray(0, 40));
  const convert = COMMON.test(start) || AVIF.test(start) ? converted : HEIC.test(start) && fromHeic;
  if (!convert) return { refused: "not-a-picture" };
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  // Some formats are decoded whole, so pictures take turns to keep memory bounded.
  const card = queue.then(() => convert(sharp, bytes)).catch(() => ({
    refused: "damaged" as const,
  }));
  queue = card;
  return card;
}

async function converted(sharp: Library, bytes: Uint8Array): Promise<Uint8Array | PictureRefusal> {
  const { width, height, format } = await sharp(bytes, { limitInputPixels: false }).metadata();
  const most = format === "jpeg" ? PICTURE_LIMITS.jpegPixels : PICTURE_LIMITS.pixels;
  if (width * height > most) return { refused: "too-many-pixels" };
  // Cameras write files with harmless warnings, which would otherwise be refused.
  const source = sharp(bytes, { failOn: "error", limitInputPixels: most });
  const pixels = await shrunk(sharp, source.autoOrient());
  const isCard = format === "webp" && Math.max(width, height) <= SIDE && isSmallAndBare(bytes);
  return isCard ? bytes : await encoded(pixels);
}

async function fromHeic(sharp: Library, bytes: Uint8Array): Promise<Uint8Array | PictureRefusal> {
  const decoded = await decodeHeic(bytes, PICTURE_LIMITS.pixels);
  if ("refused" in decoded) return decoded;
  const { width, height, data } = decoded;
  return encoded(await shrunk(sharp, sharp(data, { raw: { width, height, channels: 4 } })));
}

async function shrunk(sharp: Library, source: Sharp): Promise<() => Sharp> {
  const { data, info } = await fitted(source, SIDE).toColourspace("srgb").raw()
    .toBuffer({ resolveWithObject: true });
  const raw = { width: info.width, height: info.height, channels: info.channels };
  return () => sharp(data, { raw });
}

/** Whether a WebP is small enough for a card, and holds one still picture and nothing else. */
function isSmallAndBare(webp: Uint8Array): boolean {
  if (webp.length > MOST_BYTES) return false;
  const view = new DataView(webp.buffer, webp.byteOffset, webp.length);
  let [at, chunks] = [12, ""];
  while (at + 8 <= webp.length) {
    chunks += String.fromCharCode(...webp.subarray(at, at + 4));
    at += 8 + Math.ceil(view.getUint32(at + 4, true) / 2) * 2;
  }
  return at === webp.length && /^(?:VP8X(?:ALPH)?)?VP8[ L]$/.test(chunks);
}

async function encoded(pixels: () => Sharp): Promise<Uint8Array> {
  let card = new Uint8Array();
  for (const [side, quality] of TRIES) {
    card = new Uint8Array(await fitted(pixels(), side).webp({ quality }).toBuffer());
    if (card.length <= MOST_BYTES) break;
  }
  return card;
}

function fitted(picture: Sharp, side: number): Sharp {
  return picture.resize(side, side, { fit: "inside", withoutEnlargement: true });
}
