import { ART_DECKS, type ArtDeck, lessonOf, needsWords, takesWords } from "@/decks/art.ts";
import { WORD_LANGUAGES } from "@/decks/art/words.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Page } from "@/views/parts/page.tsx";
import type { Viewer } from "@/views/viewer.ts";

const SHELVES = ["words", "lessons", "pictures"] as const;

const LANGUAGE_COUNT = new Set(WORD_LANGUAGES.map((tag) => tag.split("-")[0])).size;

type Shelf = typeof SHELVES[number];

/** Renders every built-in deck by its cover, each as the way to its page. */
export function LibraryPage({ viewer }: { viewer: Viewer }): Html {
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("library.title")}>
      <div class="library broad">
        <h1>{t("library.title")}</h1>
        {SHELVES.map((owned) => <Decks t={t} owned={owned} />)}
        <a class="button" href={to.newDeck}>{t("library.own")}</a>
      </div>
    </Page>
  );
}

function Decks({ t, owned }: { t: Translator; owned: Shelf }): Html {
  return (
    <section>
      <h2>{t(`library.${owned}.name`)}</h2>
      <p class="quiet">{t(`library.${owned}.lead`, { count: LANGUAGE_COUNT })}</p>
      <div class="pick-cards">
        {ART_DECKS.filter((deck) => decksOf(deck) === owned).map((deck) => (
          <a class="button" href={to.deck(deck)}>
            <ArtFan names={[null, deck, null]} />
            {t.label("artDecks", deck)}
          </a>
        ))}
      </div>
    </section>
  );
}

function decksOf(deck: ArtDeck): Shelf {
  if (lessonOf(deck) || needsWords(deck)) return "lessons";
  return takesWords(deck) ? "words" : "pictures";
}
