import type { Translator } from "../../locales/locales.ts";

/** Picks the sentence that names a refusal's cause, in whatever language is asked for. */
export type Cause = (t: Translator) => string;

/** A request that cannot be done, with the status to answer and the field at fault, if any. */
export class Refusal extends Error {
  constructor(readonly status: number, readonly tell: Cause, readonly field?: string) {
    super(`Refused with ${status}`);
  }
}

/** Returns what was looked for, and refuses with 404 if it is missing. */
export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Refusal(404, (t) => t("problems.notFound"));
  return value;
}
