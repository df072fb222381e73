import { starsOf } from "@/features/journey/stars.ts";
import type { DeckAddress } from "@/features/learning/learning.ts";
import type { Pair } from "@/game/game.ts";
import type { Options } from "@/game/options.ts";
import { stepUp } from "@/game/step_up.ts";
import { type TableView, tableView } from "@/game/table_view.ts";
import { correctionAt } from "./correction.ts";
import { mayStepUp } from "./new_game.ts";
import { isRanked } from "./pausing.ts";
import type { Beaten, Overruled, StoredGame } from "./stored_game.ts";

/** All that a page may show of a game: the rules' view of the table, and what the features add. */
export interface PlayerView
  extends
    TableView,
    Pick<StoredGame, "title" | "round" | "practiceOf" | "daily" | "pastDaily" | "journey"> {
  /** After a miss in a face-up round, the pair that would have been right. */
  correction?: Pair;
  /** For a learning round, its deck and how many pairs the day has after it. */
  learn?: { deck: DeckAddress; left: number };
  capped: boolean;
  overruled: Overruled[];
  /** The stars that a finished level has earned. */
  stars?: number;
  /** The challenge that it is in, for its player. */
  challenge?: string;
  /** Whether it is played in answer to a challenge. */
  entry: boolean;
  /** The best that the viewer has beaten by winning it. */
  beaten?: Beaten;
  /** The options of the harder game that the viewer is offered after a win. */
  harder?: Options;
  /** The room whose short link leads here. */
  series: string;
  rematchCalled: boolean;
  deckErased: boolean;
}

/** Returns what one viewer may know of a stored game at a moment. Views are given nothing else. */
export function playerView(game: StoredGame, viewer: string | undefined, now: number): PlayerView {
  const table = tableView(game, viewer, now);
  const { role, result } = table;
  const hasWon = viewer && game.seats[result?.winners[0] ?? -1]?.player === viewer;
  const isWinner = result?.ending === "won" &&
    result.winners.some((seat) => table.seats[seat].mine);
  return Object.assign(table, {
    role: { ...role, mayPause: role.mayPause && !isRanked(game) },
    title: game.title,
    round: game.round,
    practiceOf: game.practiceOf,
    learn: game.learn && { deck: game.learn.deck, left: game.learn.left },
    ...role.seated && correctionAt(game, now),
    daily: game.daily,
    pastDaily: game.pastDaily,
    journey: game.journey,
    capped: game.capped === true,
    overruled: game.overruled ?? [],
    stars: game.journey && result && starsOf(result),
    challenge: role.seated ? game.challenge : undefined,
    entry: game.entry === true,
    beaten: hasWon ? game.beaten : undefined,
    harder: isWinner && mayStepUp(game) ? stepUp(game.options, game.deckPairs ?? 0) : undefined,
    series: game.series ?? game.id,
    rematchCalled: game.rematch !== undefined,
    deckErased: game.deckErased === true,
  });
}

/**
 * Tells whether a game should be offered for resuming. One that was dealt and never touched is not.
 */
export function isWorthResuming(seen: PlayerView): boolean {
  const { last, open, options, daily, round, entry, onBreak } = seen;
  if (round || entry || onBreak) return true;
  return last !== undefined || open.length > 0 || options.online || daily !== undefined;
}
