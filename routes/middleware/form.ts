import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { validator } from "hono/validator";
import { within } from "../../store/backends/deadline.ts";
import type { Env } from "../env.ts";
import { Refusal, unreadable } from "../refusal.ts";
import { PATIENCE, steadily } from "./patience.ts";

/** The most bytes in a form without a list or a file. */
export const FORM_BYTES = 16 * 1024;

/** The most fields in any form. */
export const MOST_FIELDS = 1000;

type Validating<Target extends string, T> = MiddlewareHandler<
  Env,
  string,
  { out: Record<Target, T> }
>;

const FORM_TYPE = /^(multipart\/form-data|application\/x-www-form-urlencoded)\s*(;|$)/i;

/** Returns the refusal of a form past `FORM_BYTES`. */
export function formTooLarge(): Refusal {
  return new Refusal(413, (t) => t("problems.formTooLarge", { kib: FORM_BYTES / 1024 }));
}

/** Returns the refusal of a form past `MOST_FIELDS`. */
export function tooManyFields(): Refusal {
  return new Refusal(413, (t) => t("problems.tooManyFields", { most: MOST_FIELDS }));
}

const limitForm = bodyLimit({
  maxSize: FORM_BYTES,
  onError: () => {
    throw formTooLarge();
  },
});

/** Bounds a posted form and validates it with `read`, whose result is then `c.req.valid("form")`. */
export function form<T>(read: (fields: URLSearchParams) => T): Validating<"form", T> {
  const validate = validator("form", (value, c) => {
    const fields = fieldsOf(value);
    if (fields.size > MOST_FIELDS) throw tooManyFields();
    c.set("typed", fields);
    return read(fields);
  }) as Validating<"form", T>;
  return (c, next) => {
    c.req.raw = asBrowsersSend(c.req.raw);
    return limitForm(c, async () => {
      // Hono keeps the body for its validator, which would wait for it without end.
      await within(PATIENCE.milliseconds, c.req.arrayBuffer(), unreadable).catch(() => {
        throw unreadable();
      });
      await validate(c, next);
    });
  };
}

/** Validates a query with `read`, whose result is then `c.req.valid("query")`. */
export function query<T>(read: (fields: URLSearchParams) => T): Validating<"query", T> {
  return validator("query", (value) => read(fieldsOf(value))) as Validating<"query", T>;
}

function fieldsOf(value: Record<string, unknown>): URLSearchParams {
  const fields = new URLSearchParams();
  for (const name in value) {
    for (const each of [value[name]].flat()) {
      if (typeof each === "string") fields.append(name, each);
    }
  }
  return fields;
}

// A script may give its form no type, which Hono would read as empty, or no length, and then stall.
function asBrowsersSend(request: Request): Request {
  const typed = FORM_TYPE.test(request.headers.get("Content-Type") ?? "");
  const measured = request.headers.has("Content-Length") &&
    !request.headers.has("Transfer-Encoding");
  if (typed && measured) return request;
  const headers = new Headers(request.headers);
  if (!typed) headers.set("Content-Type", "application/x-www-form-urlencoded");
  const body = request.body && ReadableStream.from(steadily(request.body));
  return new Request(request.url, { method: request.method, headers, body });
}
