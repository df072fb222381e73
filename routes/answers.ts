import type { StoredSound } from "@/features/decks/media.ts";
import type { Ctx } from "./env.ts";

/** The `Cache-Control` lifetime of what never changes under its address. */
export const FOREVER = "max-age=31536000, immutable";

/**
 * Redirects the browser. For htmx it uses `HX-Redirect`, because htmx would follow a 303 and swap
 * the page in.
 */
export function seeOther(c: Ctx, address: string): Response {
  if (c.get("viewer").fragment) return c.body(null, 200, { "HX-Redirect": address });
  return c.redirect(address, 303);
}

/** Redirects to the request's own address without the last segment of its path. */
export function seeParent(c: Ctx): Response {
  const { pathname, search } = new URL(c.req.url);
  return seeOther(c, pathname.replace(/\/[^/]+\/?$/, "") + search);
}

/** Returns the headers of a file to be saved under a name that may hold any character. */
export function attachment(name: string, type: string): Record<string, string> {
  const safe = name.toWellFormed().replace(/[^\p{L}\p{M}\p{N} ._-]+/gu, "_");
  const ascii = safe.replace(/[^\w .-]/g, "_");
  return {
    "Content-Type": type === "application/zip" ? type : `${type}; charset=utf-8`,
    "Content-Disposition": `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURI(safe)}`,
  };
}

/** Answers with a sound, or with the range of it that was asked for, without which Safari plays none. */
export function soundAnswer(c: Ctx, { type, base64 }: StoredSound): Response {
  const bytes = Uint8Array.fromBase64(base64);
  c.header("Content-Type", type);
  c.header("Cache-Control", `private, ${FOREVER}`);
  c.header("Accept-Ranges", "bytes");
  const [, from, to] = c.req.header("Range")?.match(/^bytes=(\d+)-(\d*)$/) ?? [];
  const [first, last] = [Number(from), Math.min(Number(to || Infinity), bytes.length - 1)];
  if (!(first <= last)) return c.body(bytes);
  c.header("Content-Range", `bytes ${first}-${last}/${bytes.length}`);
  return c.body(bytes.slice(first, last + 1), 206);
}
