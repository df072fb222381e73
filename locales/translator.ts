import { compile, type Message, type Values } from "./compile.ts";
import { type Formats, formatsOf } from "./formats.ts";
import type { Language } from "./languages.ts";
import {
  type Catalogue,
  ENGLISH,
  flattened,
  type MessageGroup,
  type MessageKey,
} from "./messages.ts";

/** The names of the built-in pictures, by deck and picture. */
export type FaceNames = Record<string, Record<string, string> | undefined>;

/** Formats a message in one language, as plain text: `t("game.pairs", { count: 2 })`. */
export interface Translator extends Formats {
  (key: MessageKey, values?: Values): string;
  language: Language;
  /** Names a mode, deck, theme or choice, by its key if it has been given no name. */
  label(group: MessageGroup, key: string): string;
  /** Names a built-in picture, by its key if it has been given no name. */
  face(deck: string, picture: string): string;
}

/** Makes a translator of a language's messages, and of face names in order of preference. */
export function translator(
  language: Language,
  catalogue: Catalogue,
  faces: FaceNames[],
): Translator {
  const say = speaker(language, new Map(flattened(catalogue)));
  return Object.assign(say, formatsOf(language), {
    language,
    label(group: MessageGroup, key: string): string {
      const named = [`${group}.${key}`, `${group}.${key}.name`].find((path) => ENGLISH.has(path));
      return named ? say(named) : nameFrom(key);
    },
    face(deck: string, picture: string): string {
      return faces.find((names) => names[deck]?.[picture])?.[deck]?.[picture] ?? nameFrom(picture);
    },
  });
}

function speaker(
  language: Language,
  own: Map<string, string>,
): (key: string, values?: Values) => string {
  const compiled = new Map<string, Message>();
  return (key, values) => {
    let message = compiled.get(key);
    if (message === undefined) {
      // An English fallback uses English plural rules. French rules would make it "0 pair".
      message = own.get(key) ? compile(own.get(key)!, language) : compile(ENGLISH.get(key)!, "en");
      compiled.set(key, message);
    }
    return message(values);
  };
}

function nameFrom(key: string): string {
  return key[0].toUpperCase() + key.slice(1).replaceAll("-", " ");
}
