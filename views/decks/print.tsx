import { pairsOf } from "../../decks/deck.ts";
import type { Face } from "../../game/game.ts";
import { faceName, FaceView } from "../parts/face.tsx";
import { Page } from "../parts/page.tsx";
import type { Html } from "../jsx.ts";
import { pictureAddress } from "./pictures.tsx";
import type { DeckProps } from "./play.tsx";

/** Draws every card of a deck as a sheet to print and cut out. */
export function PrintPage({ viewer, deck }: DeckProps): Html {
  const { words } = viewer;
  const cards = pairsOf(deck).flatMap((pair) =>
    [0, pair.length - 1].map((side) => <li>{printed({ viewer, deck }, pair[side], side)}</li>)
  );
  return (
    <Page viewer={viewer} title={deck.title}>
      <h1>
        <bdi>{deck.title}</bdi>
      </h1>
      <p class="quiet">
        {words.decks.printLead} <a href={`/decks/${deck.id}`}>{words.decks.see}</a>
      </p>
      <ul class="sheet">{cards}</ul>
    </Page>
  );
}

// A browser leaves background pictures out of a print.
function printed({ viewer: { words }, deck }: DeckProps, face: Face, side: number): Html {
  if (!face.picture) return <FaceView face={face} side={side} />;
  return <img src={pictureAddress(deck.id, face.picture)} alt={faceName(face, deck.id, words)} />;
}
