import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";

/** Renders the three ways to come by a deck: the library, one's own decks, and a new one. */
export function DeckSources({ t }: { t: Translator }): Html {
  return (
    <div class="actions">
      <a class="button" href={to.library}>{t("library.title")}</a>
      <a class="button" href={to.myDecks()}>{t("me.decks")}</a>
      <a class="button" href={to.newDeck}>{t("decks.make")}</a>
    </div>
  );
}
