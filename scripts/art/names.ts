// deno-lint-ignore-file no-import-prefix -- only this script needs these packages
import fluentCodes from "npm:@iconify-json/fluent-emoji-flat@1.2.6/chars.json" with {
  type: "json",
};
import "npm:emojibase-data@17.0.0/package.json" with { type: "json" };
import arabic from "npm:cldr-annotations-full@49.0.0/annotations/ar/annotations.json" with {
  type: "json",
};
import { COUNTRIES } from "./topics.ts";

type Label = { hexcode: string; label: string };

const EMOJIBASE = import.meta.resolve("npm:emojibase-data@17.0.0/package.json");

/** Returns a function that gives CLDR's name, in one language, for an emoji or a country. */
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
      : names.get(picture);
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
