import type { Sight } from "../../game/sight.ts";
import type { Html } from "../jsx.ts";
import type { Scene } from "./look.ts";
import { seatNames } from "./names.ts";

/** Draws the turn and the pairs found and, unless `bare`, what matters only during play. */
export function Meter({ scene, bare }: { scene: Scene; bare?: boolean }): Html {
  const { sight, viewer: { words } } = scene;
  const { turn, options: { turns }, role } = sight;
  const counting = sight.dueIn < Infinity && (sight.onTheClock || sight.phase === "preview");
  return (
    <div class="tally">
      <p class="meter">
        {turns ? words.game.turnOf(turn, turns) : words.game.turn(turn)}
        {!bare && !role.playing && <span>· {words.game.watching}</span>}
        {!bare && counting && <Countdown sight={sight} />}
      </p>
      {sight.seats.length > 1 ? <Scores scene={scene} /> : (
        <p id="scores">
          <span data-seat="1" data-pairs={sight.found}>
            {words.game.found(sight.found, sight.options.pairs)}
          </span>
        </p>
      )}
    </div>
  );
}

/** Lists the seats, each with its number, colour, name and pairs. */
export function Scores({ scene: { sight, viewer: { words } } }: { scene: Scene }): Html {
  const names = seatNames(sight, words);
  const marked = sight.result?.winners ?? (sight.phase === "waiting" ? [] : [sight.active]);
  const seats = sight.seats.map(({ pairs, free, left, mine, kept }, seat) => (
    <li
      class={`s${seat + 1}${free || left ? " away" : ""}`}
      data-seat={seat + 1}
      data-pairs={pairs}
      aria-current={marked.includes(seat) ? "true" : undefined}
    >
      <i aria-hidden="true">{seat + 1}</i>
      <span>
        {free ? kept ? words.room.expected(names[seat]) : words.room.free : names[seat]}
        {left ? ` (${words.room.left})` : mine && sight.options.online && ` (${words.room.you})`}
      </span>
      <b>{pairs}</b>
    </li>
  ));
  return <ol id="scores" class="seats" aria-label={words.game.scores}>{seats}</ol>;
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
