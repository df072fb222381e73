import type { Html } from "../../views/html.ts";
import { codingFor, compressed } from "./compress.ts";
import type { Visit } from "./visit.ts";

/** Response headers, with lower-case names. */
export type HeaderList = Record<string, string>;

/** The `Cache-Control` lifetime of what never changes under its address. */
export const FOREVER = "max-age=31536000, immutable";

const POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
  "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; " +
  "frame-ancestors 'none'";

/** The headers of every answer, unless it sets its own. */
export const SAFETY_HEADERS: HeaderList = {
  "content-security-policy": POLICY,
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

const SMALLEST_COMPRESSED = 500;

// Up to this length even the quickest compression fits an answer into one packet.
const SMALL_ENOUGH_FOR_HASTE = 5800;

/** Builds every answer, so that none lacks the safety headers or is cached by mistake. */
export function answer(
  visit: Visit,
  body: BodyInit | null,
  headers: HeaderList,
  status: number = 200,
): Response {
  // Given its headers at once, Deno keeps a response and its body until a full garbage collection.
  const response = new Response(body, status === 200 ? undefined : { status });
  const sent = response.headers;
  for (const name in SAFETY_HEADERS) sent.set(name, SAFETY_HEADERS[name]);
  for (const name in headers) sent.set(name, headers[name]);
  for (const line of visit.cookies) sent.append("set-cookie", line);
  return response;
}

/** Answers with a text, compressed if the browser takes that. */
export function text(visit: Visit, body: string, headers: HeaderList, status?: number): Response {
  const coding = body.length >= SMALLEST_COMPRESSED && codingFor(visit.request, "gzip", "br");
  if (!coding) return answer(visit, body, headers, status);
  const packed = compressed(body, coding, body.length < SMALL_ENOUGH_FOR_HASTE ? 1 : 2);
  return answer(visit, packed, { ...headers, "content-encoding": coding }, status);
}

/** Answers with a page or a fragment. */
export function html(visit: Visit, view: Html, status?: number, headers?: HeaderList): Response {
  const type = { "content-type": "text/html; charset=utf-8" };
  return text(visit, String(view), headers ? { ...type, ...headers } : type, status);
}

/** Sends the browser on to a page, also from an htmx request. */
export function seeOther(visit: Visit, location: string): Response {
  if (visit.viewer.fragment) return answer(visit, null, { "hx-redirect": location });
  return answer(visit, null, { location }, 303);
}

/** Returns the headers of a file to be saved under a name that may hold any character. */
export function download(name: string, type: string): HeaderList {
  const safe = name.toWellFormed().replace(/[^\p{L}\p{M}\p{N} ._-]+/gu, "_");
  const ascii = safe.replace(/[^\w .-]/g, "_");
  const disposition = `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURI(safe)}`;
  return { "content-type": `${type}; charset=utf-8`, "content-disposition": disposition };
}
