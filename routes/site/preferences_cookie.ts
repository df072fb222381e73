import { isLanguage } from "@/locales/locales.ts";
import { asSwitch, plain } from "@/routes/fields.ts";
import {
  ACCESS,
  ACCESS_NAMES,
  DEFAULT_PREFERENCES,
  type Preferences,
  THEMES,
  TOGGLES,
} from "@/views/preferences.ts";

/** Reads the preferences in a cookie. */
export function preferencesIn(cookie: string | undefined): Preferences {
  if (!cookie) return DEFAULT_PREFERENCES;
  return preferring(DEFAULT_PREFERENCES, new URLSearchParams(cookie));
}

/**
 * Updates the preferences that the fields name, and keeps the rest. If a name is repeated, its last
 * value counts.
 */
export function preferring(current: Preferences, fields: URLSearchParams): Preferences {
  const chosen = (name: string) => plain(fields.getAll(name).at(-1));
  const language = chosen("language")?.split(/[-_]/)[0] ?? current.language;
  const theme = chosen("theme");
  const next: Preferences = {
    ...current,
    theme: THEMES.find((each) => each === theme) ?? current.theme,
    language: isLanguage(language) ? language : "auto",
  };
  for (const name of TOGGLES) if (chosen(name)) next[name] = asSwitch(chosen(name)) === "on";
  for (const name of ACCESS_NAMES) {
    const value = ACCESS[name].find((each) => each === chosen(name));
    if (value) Object.assign(next, { [name]: value });
  }
  return next;
}

/** Writes preferences as a cookie's value. */
export function preferencesCookie(preferences: Preferences): string {
  const { theme, language } = preferences;
  const toggles = TOGGLES.map((name) => [name, preferences[name] ? "on" : "off"]);
  const access = ACCESS_NAMES.map((name) => [name, preferences[name]]);
  const all = [["theme", theme], ["language", language], ...toggles, ...access];
  return String(new URLSearchParams(all));
}
