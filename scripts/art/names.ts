// deno-lint-ignore-file no-import-prefix -- only this script needs these packages
import fluentCodes from "npm:@iconify-json/fluent-emoji-flat@1.2.6/chars.json" with {
  type: "json",
};
import "npm:emojibase-data@17.0.0/package.json" with { type: "json" };
import { COUNTRIES } from "./topics.ts";

type Label = { hexcode: string; label: string };

const EMOJIBASE = import.meta.resolve("npm:emojibase-data@17.0.0/package.json");

/** Returns a function that gives CLDR's name, in one language, for an emoji or a country. */
export function namer(language: string): (picture: string) => string {
  const file = new URL(`${language.toLowerCase()}/compact.json`, EMOJIBASE);
  const labels: Label[] = JSON.parse(Deno.readTextFileSync(file));
  const codes: Record<string, string> = fluentCodes;
  const names = new Map(labels.map(({ hexcode, label }) => [codes[hexcode.toLowerCase()], label]));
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
