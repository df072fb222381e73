import type { Result } from "../../game/result.ts";
import type { Sight } from "../../game/sight.ts";
import type { Html } from "../html.ts";

const CONFETTI = Array.from({ length: 70 }, () => <i></i>);

/** Throws confetti, unless nobody won or the viewer played and lost. */
export function Celebration({ sight, result }: { sight: Sight; result: Result }): Html | null {
  return isCheered(sight, result) ? <div class="confetti">{CONFETTI}</div> : null;
}

/** Tells whether the viewer has something to celebrate. */
export function isCheered({ seats, role }: Sight, { winners }: Result): boolean {
  return winners.some((seat) => seats[seat].mine || !role.seated);
}
