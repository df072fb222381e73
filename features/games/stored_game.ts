import type { ChallengeFields } from "@/features/challenges/game_fields.ts";
import type { ClassFields } from "@/features/classes/game_fields.ts";
import type { DailyFields } from "@/features/daily/daily.ts";
import type { JourneyFields } from "@/features/journey/levels.ts";
import type { LearningFields } from "@/features/learning/learning.ts";
import type { RoomFields } from "@/features/rooms/room.ts";
import type { Game } from "@/game/game.ts";

/** The best that a game's winner had before it: a level's stars, or a set-up's figures. */
export type Beaten = { stars: number } | { pairs: number; turns: number; milliseconds: number };

/** A field of a set-up that was ignored, because another field contradicts it. */
export type Overruled = "names" | "size" | "pairs";

/** A game as it is stored: what the rules need, and the fields that each feature adds. */
export interface StoredGame
  extends
    Game,
    RoomFields,
    DailyFields,
    JourneyFields,
    ChallengeFields,
    ClassFields,
    LearningFields {
  /** Set when more pairs were asked for than a game holds. */
  capped?: true;
  overruled?: Overruled[];
  /** The title of the own deck that it was dealt from. */
  title?: string;
  /**
   * How many pairs its deck could deal together, which limits a step up. Without it, no larger
   * board is offered.
   */
  deckPairs?: number;
  /** Set once the deck's maker has erased it, and the faces with it. */
  deckErased?: true;
  /** Set if its pairs are those slipped on in another game, which a rematch then keeps. */
  practice?: true;
  /** Set by the move that won it with a new best. */
  beaten?: Beaten;
  /** The id of the last rematch or practice that was dealt from this game for a single device. */
  sequel?: string;
}

/**
 * Tells whether a game is a pupil's round or practice, or a learner's round. Such a game is private,
 * is in no history, and has no rematch.
 */
export function isExercise(
  { round, practiceOf, learn }: Partial<Record<"round" | "practiceOf" | "learn", unknown>>,
): boolean {
  return Boolean(round || practiceOf || learn);
}
