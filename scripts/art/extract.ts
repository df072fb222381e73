// deno-lint-ignore-file no-import-prefix -- only this script needs these packages
import fluent from "npm:@iconify-json/fluent-emoji-flat@1.2.6/icons.json" with { type: "json" };
import gameIcons from "npm:@iconify-json/game-icons@1.2.4/icons.json" with { type: "json" };
import * as flags from "npm:country-flag-icons@1.6.20/string/3x2";
import { optimize } from "npm:svgo@4.1.0";
import { ART_DECKS, type ArtDeck, COVERS, lessonOf, NAMED_DECKS } from "@/decks/art.ts";
import { WORD_LANGUAGES } from "@/decks/art/words.ts";
import { LANGUAGES } from "@/locales/languages.ts";
import adventure from "./adventure.json" with { type: "json" };
import { clock, flag, pie, several } from "./drawn.ts";
import emoji from "./emoji.json" with { type: "json" };
import pictures from "./interface.json" with { type: "json" };
import { namer } from "./names.ts";
import sealife from "./sealife.json" with { type: "json" };
import { COUNTED, COUNTRIES, TOPICS } from "./topics.ts";

// Each colour has a contrast of at least 3.5:1 on the card paper, #fffdf5.
const PALETTE: Record<string, string> = {
  red: "#dc2626",
  orange: "#e05a00",
  gold: "#b07c00",
  lime: "#5f9400",
  green: "#12803c",
  teal: "#009488",
  sky: "#0a8ad0",
  blue: "#1d5ce0",
  indigo: "#3b36a8",
  purple: "#8b3de0",
  magenta: "#c020b8",
  pink: "#e8408a",
  brown: "#8f4e1e",
};

type IconSet = { icons: Record<string, { body: string }> };
type Faces = Record<string, string>;

const ROOT = new URL("../../", import.meta.url);

// How a lesson's picture is drawn from its answer.
const DRAWN: Record<string, (answer: string) => string> = {
  clocks: clock,
  counting: (count) => several(Number(count), bodyOf(fluent, COUNTED[Number(count) - 1])),
  fractions: pie,
};

function bodyOf(set: IconSet, icon: string): string {
  const found = set.icons[icon];
  if (!found) throw new Error(`There is no icon named "${icon}".`);
  return found.body;
}

function image(body: string, box: number, floatPrecision: number): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${box} ${box}">${body}</svg>`;
  return optimize(svg, { floatPrecision, multipass: true }).data.replaceAll('"', "'");
}

function drawingImage([icon, colour]: string[]): string {
  if (!PALETTE[colour]) throw new Error(`There is no colour named "${colour}".`);
  return image(bodyOf(gameIcons, icon).replaceAll("currentColor", PALETTE[colour]), 512, 0);
}

function emojiImage(icon: string): string {
  return image(bodyOf(fluent, icon), 32, 2);
}

function flagImage(country: string): string {
  return image(flag((flags as unknown as Faces)[country.toUpperCase()]), 100, 2);
}

function byKey(keys: string[], valueOf: (key: string) => string): Faces {
  return Object.fromEntries(keys.toSorted().map((key) => [key, valueOf(key)]));
}

function drawingImages(deck: Record<string, string[]>): Faces {
  return byKey(Object.keys(deck), (key) => drawingImage(deck[key]));
}

function answersIn(deck: ArtDeck): Faces {
  const pictured = lessonOf(deck)?.filter(([{ picture }]) => picture) ?? [];
  return Object.fromEntries(pictured.map(([{ picture }, answer]) => [picture, answer!.text]));
}

function imagesOf(deck: ArtDeck): Faces {
  if (deck === "sealife") return drawingImages(sealife);
  if (deck === "adventure") return drawingImages(adventure);
  if (deck === "flags") return byKey(COUNTRIES, flagImage);
  const answers = answersIn(deck);
  if (DRAWN[deck]) {
    return byKey(Object.keys(answers), (key) => image(DRAWN[deck](answers[key]), 100, 2));
  }
  // A deck of texts has only its cover.
  return byKey(deck === "emoji" ? emoji : TOPICS[deck] ?? [COVERS[deck]], emojiImage);
}

function writeJson(path: string, value: object): void {
  Deno.writeTextFileSync(new URL(path, ROOT), JSON.stringify(value, null, 2) + "\n");
}

function writeFaceNames(language: string): void {
  const path = `locales/faces/${language}.json`;
  const names: Record<string, Faces> = JSON.parse(Deno.readTextFileSync(new URL(path, ROOT)));
  const nameOf = namer(language);
  const capitalised = (key: string) => nameOf(key).replace(/^./, (first) => first.toUpperCase());
  for (const deck of NAMED_DECKS) names[deck] = byKey(Object.keys(decks[deck]), capitalised);
  for (const deck of ART_DECKS) if (DRAWN[deck]) names[deck] = answersIn(deck);
  writeJson(path, names);
}

const decks = Object.fromEntries(ART_DECKS.map((deck) => [deck, imagesOf(deck)]));
const named = NAMED_DECKS.flatMap((deck) => Object.keys(decks[deck]));

for (const deck of ART_DECKS) writeJson(`decks/art/${deck}.json`, decks[deck]);
writeJson(
  "decks/art/covers.json",
  byKey([...ART_DECKS], (deck) => decks[deck][COVERS[deck as ArtDeck]]),
);
writeJson(
  "static/art.json",
  byKey(Object.keys(pictures), (key) => emojiImage((pictures as Faces)[key])),
);
for (const tag of WORD_LANGUAGES) {
  writeJson(`decks/art/words/${tag}.json`, byKey(named, namer(tag)));
}
for (const language of Object.keys(LANGUAGES)) writeFaceNames(language);
