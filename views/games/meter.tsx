import type { Sight } from "../../game/sight.ts";
import type { Html } from "../html.ts";
import { stopwatch } from "../parts/stopwatch.ts";
import type { GameProps } from "./props.ts";

/** Draws the turn and, unless `bare`, what matters only during play. */
export function Meter({ bare, sight, viewer, page }: GameProps & { bare?: boolean }): Html | null {
  const { t, preferences } = viewer;
  const { turn, options: { turns, scoring }, role } = sight;
  if (!scoring) return bare || role.playing ? null : <p class="meter">{t("game.watching")}</p>;
  const counting = sight.dueIn < Infinity && (sight.onTheClock || sight.phase === "preview");
  return (
    <p class="meter">
      {turns ? t("game.turnOf", { turn, limit: turns }) : t("game.turn", { turn })}
      {!bare && preferences.timer && !sight.result && (
        <Stopwatch timed={sight.timed} now={page.now} />
      )}
      {!bare && !role.playing && <span>· {t("game.watching")}</span>}
      {!bare && counting && <Countdown sight={sight} />}
    </p>
  );
}

// `stopwatch.js` counts on from `data-elapsed`, which a clock that stands still does not have.
function Stopwatch({ timed, now = 0 }: Pick<Sight, "timed"> & { now?: number }): Html {
  const elapsed = timed && Math.max(0, (timed.until ?? now) - timed.from);
  return (
    <>
      <span aria-hidden="true">·</span>
      <span id="stopwatch" role="timer" data-elapsed={timed?.until ? undefined : elapsed}>
        {stopwatch(elapsed ?? 0)}
      </span>
    </>
  );
}

// The stylesheet rolls this column of numbers up by one each second; a new id starts it afresh.
function Countdown({ sight }: { sight: Sight }): Html {
  const seconds = Math.ceil(sight.dueIn / 1000);
  const numbers = Array.from({ length: seconds }, (_, passed) => seconds - passed);
  return (
    <span class="countdown" aria-hidden="true">
      <span id={`count-${sight.stamp}-${seconds}`}>{numbers.join(" ")}</span>
    </span>
  );
}
