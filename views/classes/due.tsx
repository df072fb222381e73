import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";
import { Day } from "@/views/parts/day.tsx";

/** Says when an assignment is due. */
export function Due({ t, due }: { t: Translator; due: number }): Html {
  return (
    <p>
      {t("classes.due")} <Day t={t} moment={due} />
    </p>
  );
}
