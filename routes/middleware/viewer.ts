import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import { DEFAULT_OPTIONS, detectFromHeader } from "hono/language";
import { type Language, LANGUAGES, translatorFor } from "../../locales/locales.ts";
import type { Ctx, Env } from "../env.ts";
import { preferencesIn } from "../site/preferences_cookie.ts";

const SPOKEN = { ...DEFAULT_OPTIONS, supportedLanguages: Object.keys(LANGUAGES) };

/** Sets `viewer`: the language, the preferences and the rest that a view needs to know. */
export const describeViewer: MiddlewareHandler<Env> = createMiddleware<Env>(async (c, next) => {
  const { site, assets } = c.get("world");
  const preferences = preferencesIn(getCookie(c, "preferences"));
  const language = preferences.language === "auto" ? browsersLanguage(c) : preferences.language;
  c.set("viewer", {
    preferences,
    t: await translatorFor(language),
    assets: assets.addresses,
    origin: site.origin ?? new URL(c.req.url).origin,
    fragment: c.req.header("HX-Request") === "true",
    forgetful: site.forgetful,
  });
  await next();
});

function browsersLanguage(c: Ctx): Language {
  return detectFromHeader(c, SPOKEN) as Language | undefined ?? "en";
}
