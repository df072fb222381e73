import type { Translator } from "@/locales/locales.ts";

/** Wraps a player's text so that a right-to-left script cannot reorder the sentence round it. */
export function isolated(text: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

/** Ends a name or a phrase with the language's full stop, so that a screen reader pauses. */
export function sentence(text: string, t: Translator): string {
  return t("site.sentence", { text });
}
