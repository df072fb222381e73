import type { Result } from "@/game/result.ts";
import { Draft } from "@/store/draft.ts";
import type { StoredGame } from "./stored_game.ts";

/** What a feature adds to the commit in which a game is dealt, changes or ends. */
export interface GameHooks {
  onDeal?(draft: Draft, game: StoredGame): void;
  /** Called for every change, the last one included. */
  onChange?(draft: Draft, before: StoredGame, after: StoredGame): void | Promise<void>;
  /** Called once, when a game that had begun is decided. */
  onEnd?(draft: Draft, game: StoredGame, result: Result): void | Promise<void>;
}
