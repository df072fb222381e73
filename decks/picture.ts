import type { Sharp } from "sharp";

/** The most pictures in a deck, the most bytes and pixels in each, and the most bytes at once. */
export const PICTURE_LIMITS = {
  count: 100,
  bytes: 12 * 1024 * 1024,
  pixels: 50_000_000,
  upload: 100 * 1024 * 1024,
};

/** Why a file makes no card. */
export type PictureRefusal = { refused: "not-a-picture" | "heic" | "too-many-pixels" | "damaged" };

const SIDE = 400;
const MOST_BYTES = 40_000;

// The last try is so small that even noise with transparency fits.
const TRIES = [[SIDE, 72], [SIDE, 50], [SIDE, 30], [280, 40], [180, 30], [96, 30]];

// deno-lint-ignore no-control-regex
const ACCEPTED = /^(?:\xff\xd8\xff|\x89PNG\r\n\x1a\n|GIF8[79]a|RIFF.{4}WEBP)/s;
const HEIC = /^.{4}ftyp(?:.{4})*?(?:hei[cxms]|hev[cx])/s;

let queue: Promise<unknown> = Promise.resolve();

/** Makes a small upright WebP with no metadata from a JPEG, PNG, WebP or a GIF's first frame. */
export function cardPicture(bytes: Uint8Array): Promise<Uint8Array | PictureRefusal> {
  const start = String.fromCharCode(...bytes.subarray(0, 40));
  if (!ACCEPTED.test(start)) {
    return Promise.resolve({ refused: HEIC.test(start) ? "heic" : "not-a-picture" });
  }
  // Some formats are decoded whole, so pictures take turns to keep memory bounded.
  const card = queue.then(() => converted(bytes));
  queue = card.catch(() => {});
  return card;
}

async function converted(bytes: Uint8Array): Promise<Uint8Array | PictureRefusal> {
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  try {
    const { width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
    if (width * height > PICTURE_LIMITS.pixels) return { refused: "too-many-pixels" };
    // Cameras write files with harmless warnings, which would otherwise be refused.
    const source = sharp(bytes, { failOn: "error", limitInputPixels: PICTURE_LIMITS.pixels });
    const { data, info } = await fitted(source.autoOrient(), SIDE).toColourspace("srgb").raw()
      .toBuffer({ resolveWithObject: true });
    const raw = { width: info.width, height: info.height, channels: info.channels };
    return await encoded(() => sharp(data, { raw }));
  } catch {
    return { refused: "damaged" };
  }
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
