import type { Context, MiddlewareHandler } from "hono";
import { accepts } from "hono/accepts";
import { createMiddleware } from "hono/factory";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

/** A content coding that the app can produce. */
export type Coding = "br" | "gzip";

const TEXT = /^(text\/(html|css|csv)|application\/json)/;
const SMALLEST_COMPRESSED = 500;
const LARGEST_WORTH_CARE = 100_000;

/** Compresses a whole text; Hono's `compress` has no Brotli, and no way to choose the effort. */
export const compress: MiddlewareHandler = createMiddleware(async (c, next) => {
  await next();
  const { headers, status } = c.res;
  const leftAlone = headers.has("Content-Encoding") || headers.has("Transfer-Encoding");
  if (leftAlone || !TEXT.test(headers.get("Content-Type") ?? "")) return;
  // What a browser keeps is worth making small, and what it does not is worth making quickly.
  const kept = headers.has("Cache-Control");
  if (kept) headers.set("Vary", "Accept-Encoding");
  const coding = codingFor(c, kept ? ["br", "gzip"] : ["gzip", "br"]);
  if (!coding) return;
  let body = await c.res.bytes();
  if (body.length >= SMALLEST_COMPRESSED) {
    body = compressed(body, coding, kept && body.length <= LARGEST_WORTH_CARE ? 5 : 2);
    headers.set("Content-Encoding", coding);
  }
  // Emptied first, or Hono would copy the new answer to merge the old one's headers into it.
  c.res = undefined;
  c.res = new Response(body, { status, headers });
});

/** Returns the first of some codings that a request accepts. */
export function codingFor(c: Context, codings: Coding[]): Coding | undefined {
  const chosen = accepts(c, {
    header: "Accept-Encoding",
    supports: codings,
    default: "identity",
    match: (offers) =>
      codings.find((coding) => offers.some(({ type, q }) => type === coding && q > 0)) ??
        "identity",
  });
  return codings.find((coding) => coding === chosen);
}

/** Compresses a body, with an effort from 1 (quickest) to 11 (smallest). */
export function compressed(
  body: Uint8Array,
  coding: Coding,
  effort: number,
): Uint8Array<ArrayBuffer> {
  // Allocating the default 16 KiB for the output takes as long as compressing a board does.
  const chunkSize = Math.max(2048, body.length >> 2);
  const bytes = coding === "gzip"
    ? gzipSync(body, { chunkSize, level: Math.min(effort, 9) })
    : brotliCompressSync(body, { chunkSize, params: { [constants.BROTLI_PARAM_QUALITY]: effort } });
  return bytes as Uint8Array<ArrayBuffer>;
}
