import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import { languageDetector } from "hono/language";
import { pathOf, targetAt } from "@/features/moderation/target.ts";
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
  const { site, assets, random, clock } = c.get("deps");
  const preferences = preferencesIn(getCookie(c, "preferences"));
  const language = preferences.language === "auto"
    ? c.get("language") as Language
    : preferences.language;
  const origin = site.origin ?? new URL(c.req.url).origin;
  const target = site.contact && targetAt(c.req.path, clock.now());
  let idempotencyKey: string | undefined;
  c.set("viewer", {
    idempotencyKey: () => idempotencyKey ??= randomId(SECRET_LENGTH, random),
    preferences,
    t: await translatorFor(language),
    assets: assets.addresses,
    origin,
    report: target ? reportAddress(site.contact!, origin + pathOf(target)) : undefined,
    fragment: c.req.header("HX-Request") === "true",
    forgetful: site.forgetful,
  });
  await next();
});

// It carries the page's address, which the host's takedown needs and which a frame does not show.
function reportAddress(contact: string, page: string): string {
  if (contact.startsWith("mailto:")) {
    return `${contact}?subject=Flipside&body=${encodeURIComponent(page)}`;
  }
  const form = new URL(contact);
  form.searchParams.set("page", page);
  return form.href;
}
