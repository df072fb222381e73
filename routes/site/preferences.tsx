import { Hono } from "hono";
import { to } from "../../views/addresses.ts";
import { PreferencesPage } from "../../views/site/preferences.tsx";
import { seeOther } from "../answers.ts";
import { keepCookie } from "../cookies.ts";
import type { Ctx, Env } from "../env.ts";
import { form } from "../middleware/form.ts";
import { preferencesCookie, preferring } from "./preferences_cookie.ts";

/** A browser's theme, language and switches. */
export const preferences: Hono<Env> = new Hono<Env>();

preferences.get("/", (c) => {
  return c.html(<PreferencesPage viewer={c.var.viewer} back={wayBack(c, c.req.query("back"))} />);
});

preferences.post("/", form((fields) => fields), (c) => {
  const fields = c.req.valid("form");
  keepCookie(c, "preferences", preferencesCookie(preferring(c.var.viewer.preferences, fields)));
  return seeOther(c, wayBack(c, fields.get("back")));
});

// Only a plain path is taken, as anything else could send the browser to another site.
function wayBack(c: Ctx, named: string | null | undefined): string {
  const from = URL.parse(c.req.header("Referer") ?? "");
  const path = named ?? (from && from.pathname + from.search);
  return path?.match(/^\/(?![/\\])[\x21-\x7e]*$/)?.[0] ?? to.home;
}
