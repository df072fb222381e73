// deno-lint-ignore-file no-import-prefix -- only this script needs these packages
import fluentCodes from "npm:@iconify-json/fluent-emoji-flat@1.2.6/chars.json" with {
  type: "json",
};
import arabic from "npm:cldr-annotations-full@49.0.0/annotations/ar/annotations.json" with {
  type: "json",
};
import plainNames from "./plain_names.json" with { type: "json" };
import { COUNTRIES } from "./topics.ts";

import "npm:emojibase-data@17.0.0/package.json" with { type: "json" };

type Label = { hexcode: string; label: string };

const EMOJIBASE = import.meta.resolve("npm:emojibase-data@17.0.0/package.json");

// CLDR describes the drawing, as "dog face", where a child names the animal.
const NAMED_AS: Record<string, string> = { "cat-face": "cat", "dog-face": "dog" };

// Model-written, by language, for the animals that CLDR has no plain name for.
const PLAIN_NAMES: Record<string, Record<string, string> | undefined> = plainNames;

/** Returns a function that names an emoji or a country in one language, as CLDR does if that is plain. */
export function namer(language: string): (picture: string) => string {
  const codes: Record<string, string> = fluentCodes;
  const names = new Map(
    labelsIn(language).map(({ hexcode, label }) => [codes[hexcode.toLowerCase()], label]),
  );
  const countries = new Intl.DisplayNames(language, { type: "region", fallback: "none" });
  if (!language.startsWith(countries.resolvedOptions().locale)) {
    throw new Error(`This Deno names no countries in ${language}.`);
  }
  return (picture) => {
    const name = COUNTRIES.includes(picture)
      ? countries.of(picture.toUpperCase())
      : PLAIN_NAMES[language]?.[picture] ?? names.get(NAMED_AS[picture] ?? picture);
    if (!name) throw new Error(`CLDR has no name for "${picture}" in ${language}.`);
    return name;
  };
}

// Emojibase has no Arabic, so that is taken from CLDR's own package.
function labelsIn(language: string): Label[] {
  const file = new URL(
    `${language === "ar" ? "en" : language.toLowerCase()}/compact.json`,
    EMOJIBASE,
  );
  const labels: (Label & { unicode: string })[] = JSON.parse(Deno.readTextFileSync(file));
  if (language !== "ar") return labels;
  const named: Record<string, { tts?: string[] } | undefined> = arabic.annotations.annotations;
  return labels.map(({ hexcode, unicode }) => {
    return { hexcode, label: named[unicode.replaceAll("\ufe0f", "")]?.tts?.[0] ?? "" };
  });
}
