import { pairsOf } from "../../decks/deck.ts";
import type { Face } from "../../game/game.ts";
import { letteringOf } from "../../game/lettering.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { faceName, FaceView, letteringClass } from "../parts/face.tsx";
import { Page } from "../parts/page.tsx";
import type { DeckProps } from "./play.tsx";

/** Draws every card of a deck as a sheet to print and cut out. */
export function PrintPage({ viewer, deck }: DeckProps): Html {
  const { t } = viewer;
  const pairs = pairsOf(deck);
  const lettering = letteringOf(pairs);
  const cards = pairs.flatMap((pair) =>
    [0, pair.length - 1].map((side) => <li>{printed({ viewer, deck }, pair[side], side)}</li>)
  );
  return (
    <Page viewer={viewer} title={deck.title}>
      <h1>
        <bdi>{deck.title}</bdi>
      </h1>
      <p class="quiet on-screen">
        {t("decks.printLead")} <a href={to.deck(deck.id)}>{t("decks.see")}</a>
      </p>
      <ul class={`sheet ${lettering ? letteringClass(lettering) : ""}`}>{cards}</ul>
    </Page>
  );
}

// A browser leaves background pictures out of a print.
function printed({ viewer: { t }, deck }: DeckProps, face: Face, side: number): Html {
  if (!face.picture) return <FaceView face={face} side={side} />;
  return <img src={to.deckPicture(deck.id, face.picture)} alt={faceName(face, deck.id, t)} />;
}
