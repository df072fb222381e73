import { WORD_LANGUAGES } from "@/decks/art/words.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { DeckSources } from "@/views/parts/deck_sources.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Select } from "@/views/parts/fields.tsx";
import { languageChoices } from "@/views/parts/languages.ts";
import { Page } from "@/views/parts/page.tsx";
import { scanScripts } from "@/views/scripts.ts";
import type { Viewer } from "@/views/viewer.ts";
import { type LearntDeck, LearntDecks } from "./lists.tsx";

const SUGGESTED = ["animals", "food", "household", "clothes", "school", "flags"] as const;

/** Renders the decks that someone is learning, and the ways to begin another. */
export function MyLearningPage({ viewer, learnt }: { viewer: Viewer; learnt: LearntDeck[] }): Html {
  const { t } = viewer;
  const title = t("home.for.learners.name");
  return (
    <Page viewer={viewer} title={title} scripts={scanScripts(viewer)}>
      <Banner tint="peach" picture={<Art name="books" />} title={title} lead={t("learn.begin")} />
      <LearntDecks t={t} learnt={learnt} />
      <NewWords t={t} />
      <section class="panel">
        <p>{t("learn.otherDecks", { learn: t("site.quoted", { text: t("learn.learn") }) })}</p>
        <DeckSources t={t} />
      </section>
    </Page>
  );
}

// Each deck's button sends the chosen language to that deck's page for learning.
function NewWords({ t }: { t: Translator }): Html {
  return (
    <form class="stacked-form" method="get">
      <Select
        id="words"
        name="words"
        label={t("learn.whichLanguage")}
        value={t.language === "en" ? "es" : "en"}
        choices={languageChoices(WORD_LANGUAGES, t)}
      />
      <div class="pick-cards">
        <h2>{t("home.pick")}</h2>
        {SUGGESTED.map((id) => (
          <button type="submit" class="button" formaction={to.learn({ id })}>
            <ArtFan names={[null, id, null]} />
            {t.label("artDecks", id)}
          </button>
        ))}
      </div>
    </form>
  );
}
