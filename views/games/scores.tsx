import { type Face, isTeam } from "@/game/game.ts";
import { widthOf } from "@/game/lettering.ts";
import type { Html } from "@/views/html.ts";
import { Avatar } from "@/views/parts/art.tsx";
import { classes } from "@/views/parts/class_names.ts";
import { seatAnimals, seatNames } from "./names.ts";
import type { GameProps } from "./props.ts";

const MAX_IN_A_PILE = 6;

/** Renders who has found what: one pile and its count, or every seat's. */
export function Scores(props: GameProps): Html {
  const { seats, options, phase } = props.view;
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
export function seatLabel({ view, viewer: { t } }: GameProps, seat: number): string {
  const { free, kept, left, away, mine } = view.seats[seat];
  const name = seatNames(view, t)[seat];
  if (free) return kept ? t("room.expected", { name }) : t("room.free");
  const own = view.seats.filter((other) => other.mine).length > 1 ? "here" : "you";
  const state = left ? "left" : mine ? view.options.online && own : away && "away";
  return state ? `${name} (${t(`room.${state}`)})` : name;
}

function OnePile({ view: { seats, pile, found, options }, viewer: { t } }: GameProps): Html {
  const alone = seats.length === 1;
  return (
    <div id={alone ? "scores" : "shared"} class="one-pile">
      <Pile faces={pile} most={MAX_IN_A_PILE} latest />
      <span {...alone && { "data-seat": 1, "data-pairs": found }}>
        {t("game.found", { count: found, all: options.pairs })}
      </span>
      <progress value={found} max={options.pairs} aria-hidden="true"></progress>
    </div>
  );
}

function Seats(props: GameProps): Html {
  const { view, viewer: { t } } = props;
  const animals = seatAnimals(view);
  const [together, { scoring }] = [isTeam(view.options), view.options];
  const marked = view.result?.winners ?? (view.phase === "waiting" ? [] : [view.active]);
  const seats = view.seats.map(({ pairs, free, kept, left, away, mine }, seat) => (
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
        <Pile faces={view.piles[seat]} most={MAX_IN_A_PILE} latest={seat === view.lastFinder} />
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

// In ems: what fits on any card of a pile, and what fits on one that has room to grow.
const WIDEST_SIGN = 1.5;
const WIDEST_WORD = 10;

interface PileProps {
  /** One face of each pair, in the order that they were found. */
  faces: Face[];
  /** How many of the last to draw. */
  most: number;
  /** Set if its last card is the pair that was found last, which flies there. */
  latest?: boolean;
}

/** Renders the pairs that a seat has collected, as a row of small cards. */
export function Pile({ faces, most, latest }: PileProps): Html {
  const cards = faces.slice(-most).map(({ picture, text = "♪" }, at, drawn) => {
    const width = picture ? 0 : widthOf(text);
    const kind = classes(
      !picture && (width > WIDEST_SIGN ? "ruled" : "sign"),
      latest && at === drawn.length - 1 && "newest",
    );
    const written = !picture && width <= WIDEST_WORD ? text : undefined;
    return <i class={kind || undefined} data-picture={picture} data-text={written}></i>;
  });
  return <div class="pile" aria-hidden="true">{cards}</div>;
}
