import { ART_DECKS, artOf } from "../../decks/art.ts";
import type { Game, Pair } from "../../game/game.ts";
import { newGame } from "../../game/new_game.ts";
import type { Options } from "../../game/options.ts";
import { randomId } from "../../game/random.ts";
import { firstSeats } from "../../game/seats.ts";
import { secureRandom } from "../../host/platform.ts";
import { hashOf } from "../../routes/http/hash.ts";
import { playedOut } from "./player.ts";

/** A game as it is stored, its player's cookie, and the cards that they will pick. */
export interface Play {
  game: Game;
  secret: string;
  picks: number[];
}

const MS_BETWEEN_PICKS = 1500;
const DECKS = new Map<string, Pair[]>();
for (const deck of ART_DECKS) DECKS.set(deck, (await artOf(deck)).pairs);

/** Deals a game to a new player who remembers `span` cards, and plans it to its end. */
export function newPlay(options: Options, span: number): Play {
  const secret = newSecret();
  const deck = DECKS.get(options.deck)!;
  const plan = { options, deck, starter: 0, ...ownedBy(secret, options) };
  const game = newGame(plan, Date.now(), secureRandom);
  return { game, secret, picks: playedOut(game, span) };
}

/** Copies a fresh play for a new player, with `made` picks behind it and at most `count` to come. */
export function resumed({ game, picks }: Play, made: number, count: number = Infinity): Play {
  const secret = newSecret();
  const log = Array.from(
    { length: made * 2 },
    (_, at) => at % 2 ? MS_BETWEEN_PICKS : picks[at / 2],
  );
  const createdAt = Date.now() - (made + 1) * MS_BETWEEN_PICKS;
  const id = randomId(game.id.length, secureRandom);
  const copy = { ...game, ...ownedBy(secret, game.options), id, createdAt, log };
  return { game: copy, secret, picks: picks.slice(made, made + count) };
}

/** Makes the value of a new player's cookie. */
export function newSecret(): string {
  return randomId(32, secureRandom);
}

function ownedBy(secret: string, options: Options): Pick<Game, "host" | "seats"> {
  const host = hashOf(secret);
  return { host, seats: firstSeats(options, host, []) };
}
