import { isExercise, type StoredGame } from "@/features/games/stored_game.ts";
import type { Options } from "@/game/options.ts";
import type { Result } from "@/game/result.ts";
import { isDecided } from "@/game/table.ts";

/** A finished solo game whose deal others may play once each. */
export interface Challenge {
  id: string;
  host: string;
  game: string;
  /** What a visitor may know of the game before playing it. */
  options: Options;
}

/** One player's result in a challenge. */
export interface EntryResult {
  pairs: number;
  turns: number;
  milliseconds: number;
  slips: number;
}

/** One player's one game in a challenge. */
export interface Entry {
  player: string;
  name: string;
  game: string;
  enteredAt: number;
  /** Set once the game is decided. */
  showing?: EntryResult;
}

/** Why a game cannot be made a challenge. */
export type ChallengeRefusal = "unfinished" | "several" | "daily" | "round" | "erased";

/** The most players in one challenge. */
export const MAX_ENTRIES = 100;

/** Says why a game cannot be made a challenge on a day, if it cannot. */
export function challengeRefusalOf(game: StoredGame, today: string): ChallengeRefusal | undefined {
  if (game.pastDaily || (game.daily && game.daily >= today)) return "daily";
  if (!isDecided(game)) return "unfinished";
  if (game.seats.length > 1 || game.options.online) return "several";
  if (isExercise(game)) return "round";
  if (game.deckErased) return "erased";
}

/** Sums up a solo game for a challenge's table. */
export function entryResultOf(
  { tallies: [{ pairs, turns, slips }], milliseconds }: Result,
): EntryResult {
  return { pairs, turns, milliseconds, slips };
}

/** Lays the cards of a challenge's first game out again for a newcomer, with the same help. */
export function entryGame(first: StoredGame, { game, player, name, enteredAt }: Entry): StoredGame {
  const { options, pairs, cards, title, deckPairs, challenge, seats: [{ help, chance }] } = first;
  const seats = [{ name, player, help, chance }];
  const fresh = { id: game, host: player, createdAt: enteredAt, starter: 0, edits: 0, log: [] };
  return { ...fresh, options, pairs, cards, title, deckPairs, seats, challenge, entry: true };
}
