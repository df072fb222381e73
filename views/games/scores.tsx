import { isTeam } from "../../game/game.ts";
import type { Html } from "../html.ts";
import { Avatar } from "../parts/art.tsx";
import { classes } from "../parts/classes.ts";
import { seatAnimals, seatNames } from "./names.ts";
import { Pile } from "./pile.tsx";
import type { GameProps } from "./props.ts";

const MOST_IN_A_PILE = 6;

/** Draws who has found what: one pile and its count, or every seat's. */
export function Scores(props: GameProps): Html {
  const { seats, options, phase } = props.sight;
  if (seats.length === 1) return <OnePile {...props} />;
  const shared = isTeam(options) && phase !== "waiting";
  return (
    <>
      {shared && <OnePile {...props} />}
      <Seats {...props} />
    </>
  );
}

/** Names a seat, and says if it is free, kept, left, away or the viewer's own. */
export function seatLabel({ sight, viewer: { t } }: GameProps, seat: number): string {
  const { free, kept, left, away, mine } = sight.seats[seat];
  const name = seatNames(sight, t)[seat];
  if (free) return kept ? t("room.expected", { name }) : t("room.free");
  const own = sight.seats.filter((other) => other.mine).length > 1 ? "here" : "you";
  const state = left ? "left" : mine ? sight.options.online && own : away && "away";
  return state ? `${name} (${t(`room.${state}`)})` : name;
}

function OnePile({ sight: { seats, pile, found, options }, viewer: { t } }: GameProps): Html {
  const alone = seats.length === 1;
  return (
    <div id={alone ? "scores" : "shared"} class="one-pile">
      <Pile faces={pile} most={MOST_IN_A_PILE} latest />
      <span {...alone && { "data-seat": 1, "data-pairs": found }}>
        {t("game.found", { count: found, all: options.pairs })}
      </span>
      <progress value={found} max={options.pairs} aria-hidden="true"></progress>
    </div>
  );
}

function Seats(props: GameProps): Html {
  const { sight, viewer: { t } } = props;
  const animals = seatAnimals(sight);
  const [together, { scoring }] = [isTeam(sight.options), sight.options];
  const marked = sight.result?.winners ?? (sight.phase === "waiting" ? [] : [sight.active]);
  const seats = sight.seats.map(({ pairs, free, kept, left, away, mine }, seat) => (
    <li
      class={classes(
        `s${seat + 1}`,
        free && !kept && "free",
        (free || left || (away && !mine)) && "away",
      )}
      data-seat={seat + 1}
      data-pairs={pairs}
      aria-current={marked.includes(seat) ? "true" : undefined}
    >
      {free && !kept ? <i class="art avatar"></i> : <Avatar name={animals[seat]} />}
      <span>{seatLabel(props, seat)}</span>
      {!together && <b>{pairs}</b>}
      {!together && (
        <Pile faces={sight.piles[seat]} most={MOST_IN_A_PILE} latest={seat === sight.lastFinder} />
      )}
    </li>
  ));
  const kind = together ? "seats team" : seatsClass(seats.length);
  const label = t(scoring ? "game.scores" : "room.players");
  return <ol id="scores" class={kind} aria-label={label}>{seats}</ol>;
}

function seatsClass(count: number): string {
  if (count > 4) return count > 6 ? "seats crowd" : "seats crowd in-threes";
  return count > 2 ? "seats few" : "seats two";
}
