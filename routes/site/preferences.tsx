import { Hono } from "hono";
import { seeOther } from "@/routes/answers.ts";
import { keepCookie } from "@/routes/cookies.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { readChoice } from "@/routes/fields.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { ACCESS, ACCESS_NAMES } from "@/views/preferences.ts";
import { PreferencesPage } from "@/views/site/preferences.tsx";
import type { Problem } from "@/views/viewer.ts";
import { preferencesCookie, preferring } from "./preferences_cookie.ts";

/** A browser's theme, language and switches. */
export const preferences: Hono<Env> = new Hono<Env>();

preferences.get("/", (c) => {
  return c.html(
    <PreferencesPage viewer={c.get("viewer")} back={wayBack(c, c.req.query("back"))} />,
  );
});

preferences.post("/", ifRefused(preferencesAgain), form(readPreferences), (c) => {
  const fields = c.req.valid("form");
  keepCookie(c, "preferences", preferencesCookie(preferring(c.get("viewer").preferences, fields)));
  return seeOther(c, wayBack(c, fields.get("back")));
});

function readPreferences(fields: URLSearchParams): URLSearchParams {
  for (const name of ACCESS_NAMES) readChoice(fields.getAll(name).at(-1), name, ACCESS[name]);
  return fields;
}

function preferencesAgain(c: Ctx, typed: URLSearchParams, problem: Problem): Html {
  const viewer = {
    ...c.get("viewer"),
    preferences: preferring(c.get("viewer").preferences, typed),
  };
  return <PreferencesPage viewer={viewer} back={wayBack(c, typed.get("back"))} problem={problem} />;
}

// Only a plain path is taken, as anything else could send the browser to another site.
function wayBack(c: Ctx, named: string | null | undefined): string {
  const from = URL.parse(c.req.header("Referer") ?? "");
  const path = named ?? (from && from.pathname + from.search);
  return path?.match(/^\/(?![/\\])[\x21-\x7e]*$/)?.[0] ?? to.home;
}
