import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";

/** Renders the notice that `drafts.js` shows when it puts text that was never saved back in a form. */
export function Unsaved({ t }: { t: Translator }): Html {
  return (
    <p class="unsaved" role="status" hidden>
      {t("decks.unsaved")}
      <button type="reset" class="button">{t("decks.cancel")}</button>
    </p>
  );
}
