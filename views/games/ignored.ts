import type { Reason } from "../../game/play.ts";
import { type GameProps, seatsTaken } from "./props.ts";

/** Returns why the last action changed nothing, unless the game has moved on from that reason. */
export function reasonToTell({ sight, page: { ignored } }: GameProps): Reason | undefined {
  const { phase, role } = sight;
  const holds: Record<Reason, boolean> = {
    waiting: phase === "waiting",
    ready: phase === "ready",
    preview: phase === "preview",
    pause: phase === "pause",
    over: phase === "over",
    break: sight.onBreak,
    left: role.seated && !role.playing,
    matched: true,
    same: phase === "second",
    "not-your-turn": !role.picks,
    stale: phase !== "pause",
    alone: phase === "waiting" && seatsTaken(sight) < 2,
    "not-host": phase === "waiting" && !role.mayStart,
    full: !role.seated && !role.maySit,
  };
  return ignored && holds[ignored] ? ignored : undefined;
}
