import type { PlayerView } from "@/features/games/player_view.ts";
import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";
import { orderClass } from "@/views/parts/class_names.ts";
import { stopwatch } from "@/views/parts/stopwatch.ts";
import type { GameProps } from "./props.ts";

/** Renders the turn and, unless `bare`, what matters only during play. */
export function Meter({ bare, view, viewer, page }: GameProps & { bare?: boolean }): Html | null {
  const { t, preferences } = viewer;
  const { turn, options: { turns, scoring }, role } = view;
  if (!scoring) return bare || role.playing ? null : <p class="meter">{t("game.watching")}</p>;
  const counting = view.dueIn < Infinity && (view.onTheClock || view.phase === "preview");
  return (
    <p class="meter">
      {turns ? t("game.turnOf", { turn, limit: turns }) : t("game.turn", { turn })}
      {!bare && preferences.timer && !view.result && (
        <Stopwatch
          timed={view.timed}
          now={page.now}
        />
      )}
      {!bare && !role.playing && <span>· {t("game.watching")}</span>}
      {!bare && counting && <Countdown t={t} view={view} />}
    </p>
  );
}

// `stopwatch.js` counts on from `data-elapsed`, which a clock that stands still does not have.
function Stopwatch({ timed, now = 0 }: Pick<PlayerView, "timed"> & { now?: number }): Html {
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
function Countdown({ t, view: { dueIn, stamp } }: { t: Translator; view: PlayerView }): Html {
  const seconds = Math.ceil(dueIn / 1000);
  const written = (count: number) => t("setup.seconds", { count });
  const lines = Array.from({ length: seconds }, (_, passed) => written(seconds - passed));
  return (
    <span class="countdown" aria-hidden="true" data-zero={written(0)}>
      <span id={`count-${stamp}-${dueIn}`} class={orderClass(seconds - dueIn / 1000)}>
        {lines.join("\n")}
      </span>
    </span>
  );
}
