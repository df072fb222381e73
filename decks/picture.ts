import type { Metadata, Sharp } from "sharp";

/** The most bytes and pixels in a picture, and the most bytes in one upload. */
export const PICTURE_LIMITS = {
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
const MAX_BYTES = 40_000;

// The last try is so small that even noise with transparency fits.
const TRIES = [[SIDE, 72], [SIDE, 50], [SIDE, 30], [280, 40], [180, 30], [96, 30]];

// deno-lint-ignore no-control-regex
const COMMON = /^(?:\xff\xd8\xff|\x89PNG\r\n\x1a\n|GIF8[79]a|RIFF.{4}WEBP)/s;
const AVIF = /^.{4}ftyp(?:.{4})*?avi[fs]/s;
const HEIC = /^.{4}ftyp(?:.{4})*?(?:hei[cxms]|hev[cx])/s;

/**
 * Makes a small upright WebP with no metadata from a JPEG, PNG, WebP, GIF, HEIC or AVIF. A large
 * picture can take a gigabyte to decode, so an upload's are made in a worker.
 */
export async function cardPicture(bytes: Uint8Array): Promise<Uint8Array | PictureRefusal> {
  if (bytes.length > PICTURE_LIMITS.bytes) return { refused: "too-large" };
  const convert = await converterFor(bytes);
  if (!convert) return { refused: "not-a-picture" };
  return await convert(await library(), bytes).catch(() => ({ refused: "damaged" as const }));
}

// A decoder is loaded here, so that a missing package is not taken for a damaged picture.
async function converterFor(bytes: Uint8Array): Promise<typeof converted | undefined> {
  const start = String.fromCharCode(...bytes.subarray(0, 40));
  if (COMMON.test(start) || AVIF.test(start)) return converted;
  if (!HEIC.test(start)) return;
  const { default: heic } = await import("heic-decode");
  return (sharp, bytes) => fromHeic(sharp, heic, bytes);
}

async function library(): Promise<Library> {
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  return sharp;
}

function mostPixels({ format }: Metadata): number {
  return format === "jpeg" ? PICTURE_LIMITS.jpegPixels : PICTURE_LIMITS.pixels;
}

async function converted(sharp: Library, bytes: Uint8Array): Promise<Uint8Array | PictureRefusal> {
  const head = await sharp(bytes, { limitInputPixels: false }).metadata();
  const { width, height, format } = head;
  if (width * height > mostPixels(head)) return { refused: "too-many-pixels" };
  // Cameras write files with harmless warnings, which would otherwise be refused.
  const options = { failOn: "error", limitInputPixels: mostPixels(head) } as const;
  const source = sharp(bytes, options);
  const pixels = await shrunk(sharp, source.autoOrient());
  const isCard = format === "webp" && Math.max(width, height) <= SIDE && isSmallAndBare(bytes);
  return isCard ? bytes : await encoded(pixels);
}

async function fromHeic(
  sharp: Library,
  heic: typeof import("heic-decode").default,
  bytes: Uint8Array,
): Promise<Uint8Array | PictureRefusal> {
  const images = await heic.all({ buffer: bytes });
  try {
    const [{ width, height, decode }] = images;
    if (width * height > PICTURE_LIMITS.pixels) return { refused: "too-many-pixels" };
    const { data } = await decode();
    return await encoded(await shrunk(sharp, sharp(data, { raw: { width, height, channels: 4 } })));
  } finally {
    images.dispose();
  }
}

async function shrunk(sharp: Library, source: Sharp): Promise<() => Sharp> {
  const { data, info } = await fitted(source, SIDE).toColourspace("srgb").raw()
    .toBuffer({ resolveWithObject: true });
  const raw = { width: info.width, height: info.height, channels: info.channels };
  return () => sharp(data, { raw });
}

/** Whether a WebP is small enough for a card, and holds one still picture and nothing else. */
function isSmallAndBare(webp: Uint8Array): boolean {
  if (webp.length > MAX_BYTES) return false;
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
    if (card.length <= MAX_BYTES) break;
  }
  return card;
}

function fitted(picture: Sharp, side: number): Sharp {
  return picture.resize(side, side, { fit: "inside", withoutEnlargement: true });
}
