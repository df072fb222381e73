import { type Game, pairOf, partnerOf, sideOf } from "./game.ts";

/**
 * Makes two cards partners if either looks just like the other's partner, as when a round of nouns
 * and articles has "der" twice; the look-alikes change places, which nobody can see.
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
