import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import { languageDetector } from "hono/language";
import { randomId } from "@/game/random.ts";
import { type Language, LANGUAGES, translatorFor } from "@/locales/locales.ts";
import type { Env } from "@/routes/env.ts";
import { SECRET_LENGTH } from "@/routes/idempotency.ts";
import { preferencesIn } from "@/routes/site/preferences_cookie.ts";

/** Sets `language` to the best one that the browser asks for. */
export const detectLanguage: MiddlewareHandler = languageDetector({
  supportedLanguages: Object.keys(LANGUAGES),
  order: ["header"],
  caches: false,
});

/** Sets `viewer`: the language, the preferences and the rest that a view needs to know. */
export const describeViewer: MiddlewareHandler<Env> = createMiddleware<Env>(async (c, next) => {
  const { site, assets, random } = c.get("deps");
  const preferences = preferencesIn(getCookie(c, "preferences"));
  const language = preferences.language === "auto"
    ? c.get("language") as Language
    : preferences.language;
  let idempotencyKey: string | undefined;
  c.set("viewer", {
    idempotencyKey: () => idempotencyKey ??= randomId(SECRET_LENGTH, random),
    preferences,
    t: await translatorFor(language),
    assets: assets.addresses,
    origin: site.origin ?? new URL(c.req.url).origin,
    fragment: c.req.header("HX-Request") === "true",
    forgetful: site.forgetful,
  });
  await next();
});
