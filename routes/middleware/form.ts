import type { MiddlewareHandler } from "hono";
import { Buffer } from "node:buffer";
import { withTimeout } from "@/lib/timeout.ts";
import type { Env } from "@/routes/env.ts";
import { Refusal, unreadable } from "@/routes/refusal.ts";
import { BODY_TIMEOUT, withBodyTimeout } from "./body_timeout.ts";

/** The most bytes in a form without a list or a file. */
export const FORM_BYTES = 16 * 1024;

/** The most fields in any form. */
export const MAX_FIELDS = 1000;

type Validating<Target extends string, T> = MiddlewareHandler<
  Env,
  string,
  { out: Record<Target, T> }
>;

const decoder = new TextDecoder();

/** Returns the refusal of a form past its limit. */
export function formTooLarge(limit: number = FORM_BYTES): Refusal {
  return new Refusal(413, (t) => t("problems.formTooLarge", { kib: limit / 1024 }));
}

/** Returns the refusal of a form past `MAX_FIELDS`. */
export function tooManyFields(): Refusal {
  return new Refusal(413, (t) => t("problems.tooManyFields", { most: MAX_FIELDS }));
}

/**
 * Reads a small posted form and validates it with `read`, whose result is then `c.req.valid("form")`.
 * A body that is not multipart is taken to be URL-encoded, since a script may give it no type.
 */
export function form<T extends object>(
  read: (fields: URLSearchParams) => T,
  limit: number = FORM_BYTES,
): Validating<"form", T> {
  return async (c, next) => {
    const fields = await fieldsOf(c.req.raw, limit);
    c.set("typed", fields);
    c.req.addValidatedData("form", read(fields));
    await next();
  };
}

/** Validates a query with `read`, whose result is then `c.req.valid("query")`. */
export function query<T extends object>(
  read: (fields: URLSearchParams) => T,
): Validating<"query", T> {
  return (c, next) => {
    c.req.addValidatedData("query", read(new URL(c.req.url).searchParams));
    return next();
  };
}

/** Parses a URL-encoded form, unless it has more than `MAX_FIELDS`. */
export function encodedFields(text: string): URLSearchParams {
  if (text.split("&", MAX_FIELDS + 1).length > MAX_FIELDS) throw tooManyFields();
  return new URLSearchParams(text);
}

async function fieldsOf(request: Request, limit: number): Promise<URLSearchParams> {
  const [body, type] = [await bodyOf(request, limit), request.headers.get("Content-Type") ?? ""];
  if (!/^multipart\/form-data/i.test(type)) return encodedFields(decoder.decode(body));
  const parts = await new Response(body, { headers: { "Content-Type": type } }).formData().catch(
    refuse,
  );
  return new URLSearchParams(
    [...parts].filter(([, value]) => typeof value === "string") as string[][],
  );
}

async function bodyOf(request: Request, limit: number): Promise<Uint8Array<ArrayBuffer>> {
  const length = request.headers.has("Transfer-Encoding")
    ? null
    : request.headers.get("Content-Length");
  if (Number(length) > limit) throw formTooLarge(limit);
  // Deno reads a body of a declared length at once, which is several times faster than as a stream.
  if (length) {
    return await withTimeout(BODY_TIMEOUT.milliseconds, request.bytes(), unreadable).catch(refuse);
  }
  let body = Buffer.of();
  for await (const piece of request.body ? withBodyTimeout(request.body) : []) {
    if (body.length + piece.length > limit) throw formTooLarge(limit);
    body = Buffer.concat([body, piece]);
  }
  return body;
}

function refuse(): never {
  throw unreadable();
}
