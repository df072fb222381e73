import type { Sight } from "../../game/sight.ts";
import type { Html } from "../html.ts";
import { seatNames } from "./names.ts";
import type { GameProps } from "./props.ts";

/** Draws the turn and the pairs found and, unless `bare`, what matters only during play. */
export function Meter({ bare, ...props }: GameProps & { bare?: boolean }): Html {
  const { sight, viewer: { t } } = props;
  const { turn, options: { turns }, role } = sight;
  const counting = sight.dueIn < Infinity && (sight.onTheClock || sight.phase === "preview");
  return (
    <div class="tally">
      <p class="meter">
        {turns ? t("game.turnOf", { turn, limit: turns }) : t("game.turn", { turn })}
        {!bare && !role.playing && <span>· {t("game.watching")}</span>}
        {!bare && counting && <Countdown sight={sight} />}
      </p>
      {sight.seats.length > 1 ? <Scores {...props} /> : (
        <p id="scores">
          <span data-seat="1" data-pairs={sight.found}>
            {t("game.found", { count: sight.found, all: sight.options.pairs })}
          </span>
        </p>
      )}
    </div>
  );
}

/** Lists the seats, each with its number, colour, name and pairs. */
export function Scores({ sight, viewer: { t } }: GameProps): Html {
  const names = seatNames(sight, t);
  const marked = sight.result?.winners ?? (sight.phase === "waiting" ? [] : [sight.active]);
  const seats = sight.seats.map(({ pairs, free, left, away, mine, kept }, seat) => (
    <li
      class={`s${seat + 1}${free || left || (away && !mine) ? " away" : ""}`}
      data-seat={seat + 1}
      data-pairs={pairs}
      aria-current={marked.includes(seat) ? "true" : undefined}
    >
      <i aria-hidden="true">{seat + 1}</i>
      <span>
        {free ? kept ? t("room.expected", { name: names[seat] }) : t("room.free") : names[seat]}
        {left ? ` (${t("room.left")})` : mine && sight.options.online && ` (${t("room.you")})`}
        {away && !mine && ` (${t("room.away")})`}
      </span>
      <b>{pairs}</b>
    </li>
  ));
  return <ol id="scores" class="seats" aria-label={t("game.scores")}>{seats}</ol>;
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
