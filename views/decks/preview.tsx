import { backOf } from "@/decks/dealing.ts";
import { type Side, type SideName, SIDES, type Sides } from "@/decks/deck.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { classes } from "@/views/parts/class_names.ts";
import type { DeckProps } from "./props.ts";

/**
 * Renders a pair's two cards as they look in a game. `preview.js` redraws them as the pair's form is
 * filled in. They repeat the fields, so a screen reader skips them.
 */
export function Preview({ pair, ...props }: DeckProps & { pair?: Sides }): Html {
  const { deck } = props;
  const sides = { front: pair?.front, back: pair && backOf(deck, pair) };
  return (
    <div
      class={pair ? "preview" : "preview with-script"}
      data-match-names={deck.matchCaptions ? "" : undefined}
      aria-hidden="true"
    >
      {SIDES.map((at) => <Card {...props} at={at} side={sides[at] ?? {}} />)}
    </div>
  );
}

function Card({ deck, at, side }: DeckProps & { at: SideName; side: Side }): Html {
  const { text, picture, sound } = side;
  return (
    <div class={classes(at, deck.listening === at && "spoken-side")}>
      <img src={picture && to.deckPicture(deck.id, picture)} alt="" hidden={!picture} />
      <bdi lang={deck.languages[at]}>{text}</bdi>
      <i hidden={!sound}></i>
    </div>
  );
}
