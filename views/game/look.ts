import type { Reason } from "../../game/play.ts";
import type { Sight } from "../../game/sight.ts";
import type { Problem, Viewer } from "../viewer.ts";

/** How a game is looked at, which is kept in the address and never in the game. */
export interface Look {
  plane: number;
  ignored?: Reason;
  /** Whether the player is typing cards, so that the field should have the focus. */
  typing?: boolean;
  typed?: string;
  problem?: Problem;
  /** Set on a whole page, which must also work with no script. */
  whole?: boolean;
}

/** What every part of a game's view is given. */
export interface Scene {
  viewer: Viewer;
  sight: Sight;
  look: Look;
}

/** Returns the address of a game's page, looked at in this way. */
export function gameAddress({ id, options }: Pick<Sight, "id" | "options">, look: Look): string {
  const query = [
    options.planes > 1 && `plane=${look.plane}`,
    look.ignored && `ignored=${look.ignored}`,
    look.typing && "typing",
  ].filter(Boolean).join("&");
  return `/games/${id}${query && `?${query}`}`;
}
