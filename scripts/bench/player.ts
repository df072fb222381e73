import { type Game, pairOf, partnerOf } from "../../game/game.ts";
import { GAME_LIMITS } from "../../game/options.ts";
import { oneOf } from "../../game/random.ts";
import { secureRandom } from "../../host/platform.ts";

interface Mind {
  partners: number[];
  onTable: number[];
  /** The cards that are remembered, the last one seen last. */
  known: number[];
}

/** Returns every pick of a game as played by someone who remembers the last `span` cards seen. */
export function playedOut(game: Game, span: number): number[] {
  const partners = game.cards.map((_, card) => partnerOf(game, card));
  const mind: Mind = { partners, onTable: [...game.cards.keys()], known: [] };
  const picks: number[] = [];
  while (mind.onTable.length > 1 && picks.length < GAME_LIMITS.picks) {
    const first = firstPick(mind, picks.at(-1));
    const second = mind.known.includes(partners[first]) ? partners[first] : guess(mind, first);
    const isOther = (card: number) => card !== first && card !== second;
    picks.push(first, second);
    mind.known = mind.known.filter(isOther);
    if (pairOf(game, first) === pairOf(game, second)) mind.onTable = mind.onTable.filter(isOther);
    else mind.known = [...mind.known, first, second].slice(-span);
  }
  return picks;
}

// The rules ignore a second press on the card just turned, so a turn never starts with it.
function firstPick(mind: Mind, last: number | undefined): number {
  const { known, partners } = mind;
  const sure = known.find((card) => card !== last && known.includes(partners[card]));
  return sure ?? guess(mind, last);
}

function guess({ onTable, known }: Mind, barred: number | undefined): number {
  const someUnknown = onTable.length > known.length + 1;
  while (true) {
    const card = oneOf(onTable, secureRandom);
    if (card !== barred && !(someUnknown && known.includes(card))) return card;
  }
}
