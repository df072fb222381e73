import type { Translator } from "../../locales/locales.ts";
import type { Html } from "../html.ts";

/** Says when an assignment is due, which `dates.js` puts into the device's own time zone. */
export function Due({ t, due }: { t: Translator; due: number }): Html {
  return (
    <p>
      {t("classes.due")}{" "}
      <time datetime={new Date(due).toISOString()} hx-morph-skip="">{t.date(due)}</time>
    </p>
  );
}
