import type { Metadata, Sharp } from "sharp";
import { printedBy } from "./apart/process.ts";
import { decodeHeic } from "./import/heic.ts";
import { firstPass } from "./interlaced.ts";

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
const MOST_BYTES = 40_000;

// The last try is so small that even noise with transparency fits.
const TRIES = [[SIDE, 72], [SIDE, 50], [SIDE, 30], [280, 40], [180, 30], [96, 30]];

// deno-lint-ignore no-control-regex
const COMMON = /^(?:\xff\xd8\xff|\x89PNG\r\n\x1a\n|GIF8[79]a|RIFF.{4}WEBP)/s;
const AVIF = /^.{4}ftyp(?:.{4})*?avi[fs]/s;
const HEIC = /^.{4}ftyp(?:.{4})*?(?:hei[cxms]|hev[cx])/s;

// A picture that takes more than this to decode would leave the server too little.
const MOST_MEMORY = 100 * 1024 * 1024;
const APART = new URL("./apart/picture_process.ts", import.meta.url);

let queue: Promise<unknown> = Promise.resolve();

/** Makes a small upright WebP with no metadata from a JPEG, PNG, WebP, GIF, HEIC or AVIF. */
export function cardPicture(bytes: Uint8Array): Promise<Uint8Array | PictureRefusal> {
  // Some formats are decoded whole, so pictures take turns to keep memory bounded.
  const card = queue.then(async () => await isCostly(bytes) ? cardApart(bytes) : cardHere(bytes));
  queue = card.catch(() => {});
  return card;
}

/** Makes the card in this process, whatever that takes. */
export async function cardHere(bytes: Uint8Array): Promise<Uint8Array | PictureRefusal> {
  if (bytes.length > PICTURE_LIMITS.bytes) return { refused: "too-large" };
  const convert = converterFor(bytes);
  if (!convert) return { refused: "not-a-picture" };
  return await convert(await library(), bytes).catch(() => ({ refused: "damaged" as const }));
}

async function cardApart(bytes: Uint8Array): Promise<Uint8Array | PictureRefusal> {
  const printed = await printedBy(APART, bytes);
  if (!printed) return await cardHere(bytes);
  if (printed === "killed") return { refused: "too-many-pixels" };
  const card = JSON.parse(printed.text);
  return "refused" in card ? card : Uint8Array.fromBase64(card.base64);
}

function converterFor(bytes: Uint8Array): typeof converted | false {
  const start = String.fromCharCode(...bytes.subarray(0, 40));
  return COMMON.test(start) || AVIF.test(start) ? converted : HEIC.test(start) && fromHeic;
}

async function library(): Promise<Library> {
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  return sharp;
}

function headOf(sharp: Library, bytes: Uint8Array): Promise<Metadata> {
  return sharp(bytes, { limitInputPixels: false }).metadata();
}

async function isCostly(bytes: Uint8Array): Promise<boolean> {
  if (bytes.length > PICTURE_LIMITS.bytes || !converterFor(bytes)) return false;
  const head = await headOf(await library(), bytes).catch(() => undefined);
  // Only the decoder of HEIC can say what is in one that sharp cannot read.
  if (!head) return converterFor(bytes) === fromHeic;
  const isRead = head.width * head.height <= mostPixels(head) && !hasPreview(head);
  return isRead && memoryFor(head) > MOST_MEMORY;
}

// The bytes for each pixel were measured; a picture that is read in strips holds 1,000 rows at most.
function memoryFor({ format, width, height, isProgressive, depth }: Metadata): number {
  const pixel = format === "heif" ? 16 : format === "jpeg" ? 6 : depth === "ushort" ? 12 : 6;
  const isReadWhole = isProgressive || (format !== "jpeg" && format !== "png");
  return pixel * width * (isReadWhole ? height : Math.min(height, 1000));
}

function mostPixels({ format }: Metadata): number {
  return format === "jpeg" ? PICTURE_LIMITS.jpegPixels : PICTURE_LIMITS.pixels;
}

// With twice a card's pixels each way, what the first pass skips does not show.
function hasPreview({ format, isProgressive, width, height }: Metadata): boolean {
  return format === "png" && isProgressive && Math.max(width, height) >= 8 * 2 * SIDE;
}

async function converted(sharp: Library, bytes: Uint8Array): Promise<Uint8Array | PictureRefusal> {
  const head = await headOf(sharp, bytes);
  const { width, height, format } = head;
  if (width * height > mostPixels(head)) return { refused: "too-many-pixels" };
  // Cameras write files with harmless warnings, which would otherwise be refused.
  const options = { failOn: "error", limitInputPixels: mostPixels(head) } as const;
  const source = sharp(hasPreview(head) ? await firstPass(bytes) : bytes, options);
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
