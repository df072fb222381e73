import type { Context, MiddlewareHandler } from "hono";
import { createMiddleware } from "hono/factory";
import { promisify } from "node:util";
import zlib from "node:zlib";

/** A content coding that the app can produce. */
export type Coding = "br" | "gzip";

type Bytes = Uint8Array<ArrayBuffer>;

const TEXT = /^(text\/(html|css|csv)|application\/json)/;
const SMALLEST_COMPRESSED = 500;
const LARGEST_WORTH_CARE = 100_000;
const LARGEST_AT_ONCE = 128 * 1024;

/** Compresses a text answer. Hono's `compress` has no Brotli, and no way to choose the effort. */
export const compress: MiddlewareHandler = createMiddleware(async (c, next) => {
  await next();
  const { headers, status } = c.res;
  const leftAlone = headers.has("Content-Encoding") || headers.has("Transfer-Encoding");
  if (leftAlone || !TEXT.test(headers.get("Content-Type") ?? "")) return;
  // A cached answer is compressed for size, and any other for speed.
  const isCached = headers.has("Cache-Control");
  if (isCached) headers.set("Vary", "Accept-Encoding");
  const coding = codingFor(c, isCached ? ["br", "gzip"] : ["gzip", "br"]);
  if (!coding) return;
  let body = await c.res.bytes();
  if (body.length >= SMALLEST_COMPRESSED) {
    body = body.length > LARGEST_AT_ONCE
      ? await compressedInBackground(body, coding)
      : compressed(body, coding, isCached && body.length <= LARGEST_WORTH_CARE ? 5 : 2);
    headers.set("Content-Encoding", coding);
  }
  // Emptied first, or Hono would copy the new answer to merge the old one's headers into it.
  c.res = undefined;
  c.res = new Response(body, { status, headers });
});

/** Returns the first of some codings that a request accepts. */
export function codingFor(c: Context, codings: Coding[]): Coding | undefined {
  const header = c.req.header("Accept-Encoding");
  if (!header) return;
  // Hono's `accepts` misreads a quality value that has a space after it as 1.
  const weights = new Map(
    header.toLowerCase().split(",").map((offer) => {
      const [name, weight = "1"] = offer.split(/;\s*q\s*=/);
      return [name.trim(), parseFloat(weight)];
    }),
  );
  return codings.find((coding) => (weights.get(coding) ?? weights.get("*") ?? 0) > 0);
}

/** Compresses a body, with an effort from 1 (quickest) to 11 (smallest). */
export function compressed(body: Uint8Array, coding: Coding, effort: number): Bytes {
  // Allocating the default 16 KiB for the output takes as long as compressing a board does.
  const options = { chunkSize: Math.max(2048, body.length >> 2), ...optionsFor(coding, effort) };
  return (coding === "gzip" ? zlib.gzipSync : zlib.brotliCompressSync)(body, options) as Bytes;
}

function compressedInBackground(body: Uint8Array, coding: Coding): Promise<Bytes> {
  const compress = coding === "gzip" ? promisify(zlib.gzip) : promisify(zlib.brotliCompress);
  return compress(body, optionsFor(coding, 2)) as Promise<Bytes>;
}

function optionsFor(coding: Coding, effort: number): zlib.ZlibOptions & zlib.BrotliOptions {
  if (coding === "gzip") return { level: Math.min(effort, 9) };
  return { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: effort } };
}
