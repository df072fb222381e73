import type { Deck, PictureDeck, WordDeck } from "../../decks/deck.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Art } from "../parts/art.tsx";
import { Fan } from "../parts/fan.tsx";

const MOST_LETTERS = 8;

/** Draws two of a deck's own cards between two backs. */
export function DeckHand({ deck }: { deck: Deck }): Html {
  const faces = deck.kind === "words" ? shortWords(deck) : firstPhotos(deck);
  return <Fan faces={[null, ...faces, null]} />;
}

function shortWords({ reading }: WordDeck): Html[] {
  const pair = reading.pairs.find((sides) => sides.every((side) => side.length <= MOST_LETTERS));
  return pair?.map((side) => <bdi>{side}</bdi>) ?? [<Art name="memo" />];
}

function firstPhotos({ id, photos }: PictureDeck & { id: string }): Html[] {
  return photos.slice(0, 2).map(({ number }) => (
    <img class="own-picture" src={to.deckPicture(id, number)} alt="" />
  ));
}
