import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";
import { classes } from "./class_names.ts";

/** Renders the button that prints the page, which must load `print.js`. */
export function PrintButton({ t, primary }: { t: Translator; primary?: boolean }): Html {
  return (
    <button type="button" class={classes("button with-script", primary && "primary")} data-print="">
      {t("decks.printNow")}
    </button>
  );
}
