import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import { languageDetector } from "hono/language";
import { randomId } from "../../game/random.ts";
import { type Language, LANGUAGES, translatorFor } from "../../locales/locales.ts";
import type { Env } from "../env.ts";
import { SECRET_LENGTH } from "../press.ts";
import { preferencesIn } from "../site/preferences_cookie.ts";

/** Sets `language` to the best one that the browser asks for. */
export const detectLanguage: MiddlewareHandler = languageDetector({
  supportedLanguages: Object.keys(LANGUAGES),
  order: ["header"],
  caches: false,
});

/** Sets `viewer`: the language, the preferences and the rest that a view needs to know. */
export const describeViewer: MiddlewareHandler<Env> = createMiddleware<Env>(async (c, next) => {
  const { site, assets, random } = c.get("world");
  const preferences = preferencesIn(getCookie(c, "preferences"));
  const language = preferences.language === "auto"
    ? c.get("language") as Language
    : preferences.language;
  let press: string | undefined;
  c.set("viewer", {
    press: () => press ??= randomId(SECRET_LENGTH, random),
    preferences,
    t: await translatorFor(language),
    assets: assets.addresses,
    origin: site.origin ?? new URL(c.req.url).origin,
    fragment: c.req.header("HX-Request") === "true",
    forgetful: site.forgetful,
  });
  await next();
});
