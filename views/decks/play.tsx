import { type Deck, pairsOf } from "../../decks/deck.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Press } from "../parts/post.tsx";
import { Page } from "../parts/page.tsx";
import type { Viewer } from "../viewer.ts";

/** A deck, and who looks at it. */
export interface DeckProps {
  viewer: Viewer;
  deck: Deck;
}

/** Draws the page that a deck's link leads to, where one press starts a game. */
export function PlayDeckPage({ viewer, deck }: DeckProps): Html {
  return (
    <Page viewer={viewer} title={deck.title}>
      <section class="panel centred">
        <DeckHead viewer={viewer} deck={deck} />
        <a href={to.deck(deck.id)}>{viewer.t("decks.see")}</a>
      </section>
    </Page>
  );
}

/** Draws a deck's title and size, and the ways to play it. */
export function DeckHead({ viewer: { t, press }, deck }: DeckProps): Html {
  // Words take longer to read than pictures.
  const fields = { mode: "custom", deck: deck.id, pause: deck.kind === "words" ? "2" : "1" };
  return (
    <>
      <h1>
        <bdi>{deck.title}</bdi>
      </h1>
      <p class="quiet">{t("game.pairs", { count: pairsOf(deck).length })}</p>
      <div class="actions">
        <Press action={to.games} fields={fields} press={press()} class="button primary">
          {t("site.play")}
        </Press>
        <a class="button" href={to.setup(fields)}>
          {t("home.options")}
        </a>
      </div>
    </>
  );
}
