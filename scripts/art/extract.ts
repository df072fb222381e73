// deno-lint-ignore-file no-import-prefix -- only this script needs these packages
import gameIcons from "npm:@iconify-json/game-icons@1.2.4/icons.json" with { type: "json" };
import fluent from "npm:@iconify-json/fluent-emoji-flat@1.2.6/icons.json" with { type: "json" };
import fluentCodes from "npm:@iconify-json/fluent-emoji-flat@1.2.6/chars.json" with {
  type: "json",
};
import en from "npm:emojibase-data@17.0.0/en/compact.json" with { type: "json" };
import es from "npm:emojibase-data@17.0.0/es/compact.json" with { type: "json" };
import de from "npm:emojibase-data@17.0.0/de/compact.json" with { type: "json" };
import fr from "npm:emojibase-data@17.0.0/fr/compact.json" with { type: "json" };
import { optimize } from "npm:svgo@4.1.0";
import adventure from "./adventure.json" with { type: "json" };
import emoji from "./emoji.json" with { type: "json" };
import pictures from "./interface.json" with { type: "json" };
import sealife from "./sealife.json" with { type: "json" };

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
type Label = { hexcode: string; label: string };
type Faces = Record<string, string>;

const ROOT = new URL("../../", import.meta.url);
const LABELS: Record<string, Label[]> = { en, es, de, fr };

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

function emojiName(icon: string, labels: Label[]): string {
  const codes = Object.entries(fluentCodes).filter(([, name]) => name === icon);
  const found = labels.find(({ hexcode }) =>
    codes.some(([code]) => code === hexcode.toLowerCase())
  );
  if (!found) throw new Error(`Emojibase has no name for "${icon}".`);
  return found.label[0].toUpperCase() + found.label.slice(1);
}

function byKey(keys: string[], valueOf: (key: string) => string): Faces {
  return Object.fromEntries(keys.toSorted().map((key) => [key, valueOf(key)]));
}

function drawingImages(deck: Record<string, string[]>): Faces {
  return byKey(Object.keys(deck), (key) => drawingImage(deck[key]));
}

function writeJson(path: string, value: object): void {
  Deno.writeTextFileSync(new URL(path, ROOT), JSON.stringify(value, null, 2) + "\n");
}

function writeEmojiNames(language: string, labels: Label[]): void {
  const path = `locales/faces/${language}.json`;
  const names: Record<string, Faces> = JSON.parse(Deno.readTextFileSync(new URL(path, ROOT)));
  writeJson(path, { ...names, emoji: byKey(emoji, (icon) => emojiName(icon, labels)) });
}

writeJson("decks/art/sealife.json", drawingImages(sealife));
writeJson("decks/art/adventure.json", drawingImages(adventure));
writeJson("decks/art/emoji.json", byKey(emoji, emojiImage));
writeJson(
  "static/art.json",
  byKey(Object.keys(pictures), (key) => emojiImage((pictures as Faces)[key])),
);
for (const [language, labels] of Object.entries(LABELS)) writeEmojiNames(language, labels);
