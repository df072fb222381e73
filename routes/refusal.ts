import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { MessageKey, Translator } from "@/locales/locales.ts";

/** A refusal's message: its key, or a function for one that needs values. */
export type Cause = MessageKey | ((t: Translator) => string);

/** A request that cannot be done, with the status to answer and the field at fault, if any. */
export class Refusal extends HTTPException {
  readonly #why: Cause;

  constructor(status: ContentfulStatusCode, why: Cause, readonly field?: string) {
    super(status);
    this.#why = why;
  }

  /** Names the cause in a viewer's language. */
  tell(t: Translator): string {
    return typeof this.#why === "string" ? t(this.#why) : this.#why(t);
  }
}

/** Returns the refusal of an address at which there is nothing. */
export function nothingHere(): Refusal {
  return new Refusal(404, "problems.notFound");
}

/** Returns the refusal of a body that broke off or is no form. */
export function unreadable(): Refusal {
  return new Refusal(422, "problems.unreadable");
}

/** Returns what was looked for, and refuses with 404 if it is missing. */
export function found<T>(value: T | undefined): T {
  if (value === undefined) throw nothingHere();
  return value;
}
