import { type Deck, pairsOf } from "../../decks/deck.ts";
import { Press } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import type { Html } from "../jsx.ts";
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
        <a href={`/decks/${deck.id}`}>{viewer.words.decks.see}</a>
      </section>
    </Page>
  );
}

/** Draws a deck's title and size, and the ways to play it. */
export function DeckHead({ viewer: { words }, deck }: DeckProps): Html {
  // Words take longer to read than pictures.
  const fields = { mode: "custom", deck: deck.id, pause: deck.kind === "words" ? "2" : "1" };
  return (
    <>
      <h1>
        <bdi>{deck.title}</bdi>
      </h1>
      <p class="quiet">{words.game.pairs(pairsOf(deck).length)}</p>
      <div class="actions">
        <Press action="/games" fields={fields} class="button primary">{words.site.play}</Press>
        <a class="button" href={`/new?${new URLSearchParams(fields)}`}>
          {words.home.options}
        </a>
      </div>
    </>
  );
}
