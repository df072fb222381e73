import { builtin } from "./builtin.ts";

/** A content coding that the app can produce. */
export type Coding = "br" | "gzip";

/** Returns the first of the codings that a request accepts. */
export function codingFor(request: Request, ...codings: Coding[]): Coding | undefined {
  const accepted = request.headers.get("accept-encoding")?.replace(/\w+;\s*q=0(\.0*)?(,|$)/g, "");
  return accepted ? codings.find((coding) => accepted.includes(coding)) : undefined;
}

/** Compresses a body, with an effort from 1 (quickest) to 11 (smallest). */
export function compressed(
  body: string | Uint8Array,
  coding: Coding,
  effort: number,
): Uint8Array<ArrayBuffer> {
  const { brotliCompressSync, constants, gzipSync } = builtin("node:zlib");
  // Allocating the default 16 KiB for the output takes as long as compressing a board does.
  const chunkSize = Math.max(2048, body.length >> 2);
  const bytes = coding === "gzip"
    ? gzipSync(body, { chunkSize, level: Math.min(effort, 9) })
    : brotliCompressSync(body, { chunkSize, params: { [constants.BROTLI_PARAM_QUALITY]: effort } });
  return bytes as Uint8Array<ArrayBuffer>;
}
