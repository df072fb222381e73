import { type Deck, pairsOf } from "../../decks/deck.ts";
import { to } from "../addresses.ts";
import type { Child, Html } from "../html.ts";
import { Banner } from "../parts/banner.tsx";
import { Press } from "../parts/post.tsx";
import { Page } from "../parts/page.tsx";
import type { Viewer } from "../viewer.ts";
import { DeckHand } from "./hand.tsx";

/** A deck, and who looks at it. */
export interface DeckProps {
  viewer: Viewer;
  deck: Deck;
}

interface HeadProps extends DeckProps {
  alone?: boolean;
  /** Further links. */
  children: Child;
}

/** Draws the page that a deck's link leads to, where one press starts a game. */
export function PlayDeckPage({ viewer, deck }: DeckProps): Html {
  return (
    <Page viewer={viewer} title={deck.title}>
      <DeckHead viewer={viewer} deck={deck} alone>
        <a href={to.deck(deck.id)}>{viewer.t("decks.see")}</a>
      </DeckHead>
    </Page>
  );
}

/** Draws a deck's cards, title and size, and the ways to play it. */
export function DeckHead({ viewer: { t, press }, deck, alone, children }: HeadProps): Html {
  // Words take longer to read than pictures.
  const fields = { mode: "custom", deck: deck.id, pause: deck.kind === "words" ? "2" : "1" };
  const lead = t("game.pairs", { count: pairsOf(deck).length });
  return (
    <div class="deck-head">
      <Banner
        tint="mint"
        picture={<DeckHand deck={deck} />}
        title={deck.title}
        lead={lead}
        alone={alone}
      >
        <Press action={to.games} fields={fields} press={press()} class="button primary large wide">
          {t("site.play")}
        </Press>
        <p class="links">
          <a href={to.setup(fields)}>{t("home.options")}</a>
          {children}
        </p>
      </Banner>
    </div>
  );
}
