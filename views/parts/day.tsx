import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";

/** Renders a moment's UTC day, which `dates.js` turns into the device's own and no morph turns back. */
export function Day({ t, moment }: { t: Translator; moment: number }): Html {
  return <time datetime={new Date(moment).toISOString()} hx-morph-skip="">{t.date(moment)}</time>;
}
