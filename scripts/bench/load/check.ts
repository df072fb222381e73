import type { Game } from "../../../game/game.ts";
import type { Play } from "../plays.ts";
import { BenchError } from "../report.ts";
import type { Figures } from "./wrk.ts";

/** Fails unless the stored games hold the planned picks, in order, and all that were answered. */
export function checkCounted(
  plays: Play[],
  stored: (Game | undefined)[],
  { sent, answered }: Pick<Figures, "sent" | "answered">,
): void {
  const counted = plays.reduce((sum, play, index) => sum + picksCounted(play, stored[index]), 0);
  // A pick that was on its way when the load ended may be stored without having been answered.
  if (counted >= answered && counted <= sent) return;
  throw new BenchError(`Of ${sent} picks, ${answered} were answered but ${counted} are stored.`);
}

function picksCounted({ game, picks }: Play, stored: Game | undefined): number {
  if (!stored) throw new BenchError(`Game ${game.id} is no longer in the store.`);
  const moves = stored.log.slice(game.log.length).filter((_, index) => index % 2 === 0);
  if (moves.every((move, index) => move === picks[index])) return moves.length;
  const planned = picks.slice(0, moves.length);
  throw new BenchError(`Game ${game.id} holds the moves ${moves} instead of ${planned}.`);
}
