import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { DeckSources } from "@/views/parts/deck_sources.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Page } from "@/views/parts/page.tsx";
import type { Viewer } from "@/views/viewer.ts";
import { type LearntDeck, LearntDecks } from "./lists.tsx";

const SUGGESTED = ["animals", "food", "household", "flags", "times-tables", "clocks"] as const;

/** Renders the decks that someone is learning, and the ways to begin another. */
export function MyLearningPage({ viewer, learnt }: { viewer: Viewer; learnt: LearntDeck[] }): Html {
  const { t } = viewer;
  const lead = t("learn.begin", { learn: t("site.quoted", { text: t("learn.learn") }) });
  return (
    <Page viewer={viewer} title={t("learn.learning")}>
      <Banner tint="peach" picture={<Art name="books" />} title={t("learn.learning")} lead={lead} />
      <LearntDecks t={t} learnt={learnt} />
      <section class="pick-cards">
        <h2>{t("home.pick")}</h2>
        {SUGGESTED.map((deck) => (
          <a class="button" href={to.deck(deck)}>
            <ArtFan names={[null, deck, null]} />
            {t.label("artDecks", deck)}
          </a>
        ))}
      </section>
      <DeckSources t={t} />
    </Page>
  );
}
