import type { PlayerView } from "@/features/games/player_view.ts";
import type { Reason } from "@/game/play.ts";
import type { Result } from "@/game/result.ts";
import { to } from "@/views/addresses.ts";
import type { Problem, Viewer } from "@/views/viewer.ts";

/** The state of one page that shows a game, which is kept in the address and never in the game. */
export interface PageState {
  plane: number;
  ignored?: Reason;
  /** Whether the player is typing cards, so that the field should have the focus. */
  typing?: boolean;
  /** Whether the plane was asked for, so that the board should have the focus. */
  stepped?: boolean;
  typed?: string;
  /** Whether what was typed is the name of a further person on this device. */
  another?: boolean;
  problem?: Problem;
  /** When it is drawn, for the clock. */
  now?: number;
  /** Set on a whole page, which must also work with no script. */
  whole?: boolean;
}

/** What every part of a game's view is given. */
export interface GameProps {
  viewer: Viewer;
  view: PlayerView;
  page: PageState;
}

/** A finished game, as one viewer sees it. */
export interface EndingProps extends GameProps {
  result: Result;
}

/** Returns the address of a game's page in this state. */
export function gameAddress(
  { id, options }: Pick<PlayerView, "id" | "options">,
  { plane, ignored, typing, typed }: PageState,
): string {
  return to.game(id, { plane: options.planes > 1 && plane, ignored, typing, at: typed });
}

/** Tells whether a game is at somebody's turn or in the pause after one. */
export function isInTurn({ phase }: PlayerView): boolean {
  return phase === "first" || phase === "second" || phase === "pause";
}

/** Counts the seats that somebody has taken. */
export function seatsTaken({ seats }: PlayerView): number {
  return seats.filter(({ free }) => !free).length;
}
