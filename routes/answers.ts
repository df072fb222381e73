import type { Ctx } from "./env.ts";

/** The `Cache-Control` lifetime of what never changes under its address. */
export const FOREVER = "max-age=31536000, immutable";

/** Sends the browser on to a page, also from htmx, which would swap a redirect's page in. */
export function seeOther(c: Ctx, address: string): Response {
  if (c.get("viewer").fragment) return c.body(null, 200, { "HX-Redirect": address });
  return c.redirect(address, 303);
}

/** Returns the headers of a file to be saved under a name that may hold any character. */
export function attachment(name: string, type: string): Record<string, string> {
  const safe = name.toWellFormed().replace(/[^\p{L}\p{M}\p{N} ._-]+/gu, "_");
  const ascii = safe.replace(/[^\w .-]/g, "_");
  return {
    "Content-Type": `${type}; charset=utf-8`,
    "Content-Disposition": `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURI(safe)}`,
  };
}
