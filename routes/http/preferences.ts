import { parseAccept } from "hono/utils/accept";
import { DEFAULT_PREFERENCES, type Preferences, SWITCHES, THEMES } from "../../views/viewer.ts";
import {
  isLanguage,
  type Language,
  type Translator,
  translatorFor,
} from "../../locales/locales.ts";
import { memoized } from "./memo.ts";

const wordsAccepted = memoized(200, bestWords);

/** Reads the preferences in a cookie. */
export function readPreferences(cookie: string | undefined): Preferences {
  return cookie
    ? preferring(DEFAULT_PREFERENCES, new URLSearchParams(cookie))
    : DEFAULT_PREFERENCES;
}

/** Changes the preferences that the fields name, the last of a name winning, and keeps the rest. */
export function preferring(current: Preferences, fields: URLSearchParams): Preferences {
  const chosen = (name: string) => fields.getAll(name).at(-1)?.trim().toLowerCase();
  const language = chosen("language") ?? current.language;
  const next: Preferences = {
    ...current,
    theme: THEMES.find((theme) => theme === chosen("theme")) ?? current.theme,
    language: isLanguage(language) ? language : "auto",
  };
  for (const name of SWITCHES) if (chosen(name)) next[name] = chosen(name) === "on";
  return next;
}

/** Writes preferences as a cookie's value. */
export function preferencesCookie(preferences: Preferences): string {
  const { theme, language } = preferences;
  const switches = SWITCHES.map((name) => [name, preferences[name] ? "on" : "off"]);
  return String(new URLSearchParams([["theme", theme], ["language", language], ...switches]));
}

/** Returns the words of the chosen language, or else of the browser's best, or else English. */
export function wordsFor({ language }: Preferences, accepted: string | null): Promise<Translator> {
  if (language !== "auto") return translatorFor(language);
  return translatorFor(accepted ? wordsAccepted(accepted) : "en");
}

function bestWords(accepted: string): Language {
  const wanted = parseAccept(accepted).filter(({ q }) => q > 0);
  const codes = wanted.map(({ type }) => type.split("-")[0].toLowerCase());
  return codes.find(isLanguage) ?? "en";
}
