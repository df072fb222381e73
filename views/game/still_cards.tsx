import { isArtDeck } from "../../decks/art.ts";
import { Html } from "../jsx.ts";
import { Card } from "./card.tsx";
import type { Scene } from "./look.ts";

/** For one kind of board, each card's drawing by its picture, with "" for a hidden card. */
type Drawings = Map<string, Html[]>;

const MOST_KEPT = 30_000;
const boards = new Map<string, Drawings>();
let kept = 0;

/** Returns a function that draws a card at rest, reusing what any such board has drawn before. */
export function stillCards(scene: Scene): (card: number) => Html {
  const { cards, options, seats } = scene.sight;
  const drawings = drawingsFor(scene);
  // Names and people's own faces belong to one game, and would only crowd out the rest.
  const sharesMatched = isArtDeck(options.deck) && seats.length === 1;
  return (card) => {
    const shown = cards[card];
    if (shown && !(sharesMatched && shown.state === "matched")) {
      return <Card scene={scene} card={card} />;
    }
    const picture = shown?.face.picture ?? "";
    const byCard = drawings.get(picture) ?? drawings.set(picture, []).get(picture)!;
    return byCard[card] ??= keep(<Card scene={scene} card={card} />);
  };
}

// The key holds all else that `Card` reads for a hidden card, or for one matched alone.
function drawingsFor({ sight: { options, layout }, viewer }: Scene): Drawings {
  if (kept + boards.size > MOST_KEPT) {
    boards.clear();
    kept = 0;
  }
  const deck = isArtDeck(options.deck) && options.deck;
  const key = `${options.mode} ${deck} ${layout.perPlane} ${layout.planes} ` +
    `${viewer.words.code} ${viewer.preferences.places}`;
  return boards.get(key) ?? boards.set(key, new Map()).get(key)!;
}

// Joining makes one flat string, in place of a chain of pieces to join for every answer.
function keep({ markup }: Html): Html {
  kept++;
  return new Html(markup.split(/ +/).join(" "));
}
