import { type Game, pairOf, partnerOf, sideOf } from "./game.ts";

/**
 * Lets two cards match if one looks the same as the other's partner, as when a round of nouns and
 * articles has "der" twice. It swaps the two look-alikes in the deal, which no player can see.
 */
export function withAlikePaired(game: Game, first: number, second: number): Game {
  if (pairOf(game, first) === pairOf(game, second)) return game;
  const looks = (card: number) => {
    const side = sideOf(game, card);
    return JSON.stringify([side, game.pairs[pairOf(game, card)][side]]);
  };
  const swap = [[second, partnerOf(game, first)], [first, partnerOf(game, second)]]
    .find(([card, partner]) => looks(card) === looks(partner));
  if (!swap) return game;
  const [{ cards }, [one, other]] = [game, swap];
  return { ...game, cards: cards.with(one, cards[other]).with(other, cards[one]) };
}
