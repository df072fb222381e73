import { backOf } from "@/decks/dealing.ts";
import type { Deck, Side } from "@/decks/deck.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Fan } from "@/views/parts/fan.tsx";

const MAX_LETTERS = 8;

/** Renders one of a deck's own pairs between two backs. */
export function DeckHand({ deck }: { deck: Deck }): Html {
  const fits = ({ picture, text = "" }: Side) => picture || text.length <= MAX_LETTERS;
  const pair = deck.pairs.find((pair) => fits(pair.front) && fits(backOf(deck, pair)));
  const sides = pair && [pair.front, backOf(deck, pair)];
  const faces = sides?.map((side) => smallFace(deck, side)) ?? [<Art name="memo" />];
  return <Fan faces={[null, ...faces, null]} />;
}

function smallFace({ id }: Deck, { picture, text }: Side): Html {
  if (picture) return <img class="own-picture" src={to.deckPicture(id, picture)} alt="" />;
  return text ? <bdi>{text}</bdi> : <Art name="speaker" />;
}
