import { starsOf } from "@/features/journey/stars.ts";
import { dealFrom } from "@/game/deal.ts";
import { type Game, type Pair, partnerOf } from "@/game/game.ts";
import type { Options } from "@/game/options.ts";
import { oneOf, type Random } from "@/game/random.ts";
import { resultOf } from "@/game/result.ts";
import type { Table, Turn } from "@/game/table.ts";
import { seeded } from "./seeded.ts";

/** The chance that a card is still remembered a turn later, for each simulated player. */
export const MEMORIES = { perfect: 1, good: 0.97, poor: 0.85 } as const;

const DECK = Array.from({ length: 40 }, (_, pair): Pair => [{ text: String(pair) }]);
const GRAIN = 2 ** 30;

/** Plays a set-up many times with a fading memory, and returns the share of games with 0 to 3 stars. */
export function starShares(options: Options, kept: number, games: number): number[] {
  const [random, counts] = [seeded(1), [0, 0, 0, 0]];
  for (let played = 0; played < games; played++) {
    const game = { ...dealFrom(DECK, options, random), options, seats: [{ name: "" }] } as Game;
    counts[starsOf(resultOf(game, playedOut(game, kept, random)))]++;
  }
  return counts.map((count) => count / games);
}

// The turns are made without a log, which would be folded again for every pick.
function playedOut(game: Game, kept: number, random: Random): Table {
  const { pairs, turns, preview } = game.options;
  const partners = game.cards.map((_, card) => partnerOf(game, card));
  const lifetime = () => Math.log((random(GRAIN) + 0.5) / GRAIN) / -Math.abs(Math.log(kept));
  // A preview is read at two cards a turn, so its first cards have begun to fade when it ends.
  const fadesAt = game.cards.map((_, card) => preview === 0 ? 0 : lifetime() - pairs + card / 2);
  const played: Turn[] = [];
  let hidden = [...game.cards.keys()];
  for (let turn = 1; hidden.length > 1 && turn <= (turns || Infinity); turn++) {
    const cards = twoCards(hidden, partners, (card) => fadesAt[card] > turn, random);
    const matched = partners[cards[0]] === cards[1];
    for (const card of cards) fadesAt[card] = turn + lifetime();
    if (matched) hidden = hidden.filter((card) => !cards.includes(card));
    played.push({ seat: 0, cards, matched });
  }
  const found = pairs - (hidden.length >> 1);
  return { played, found, claims: [], left: [false] } as unknown as Table;
}

function twoCards(
  hidden: number[],
  partners: number[],
  knows: (card: number) => boolean,
  random: Random,
): number[] {
  const stranger = (other?: number) => {
    const rest = hidden.filter((card) => card !== other);
    const unknown = rest.filter((card) => !knows(card));
    return oneOf(unknown.length > 0 ? unknown : rest, random);
  };
  const first = hidden.find((card) => knows(card) && knows(partners[card])) ?? stranger();
  return [first, knows(partners[first]) ? partners[first] : stranger(first)];
}
