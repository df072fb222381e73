import { MOST_STARS } from "../../game/journey/stars.ts";
import { placeOf } from "../../game/layout.ts";
import { GAME_LIMITS } from "../../game/options.ts";
import type { Reason } from "../../game/play.ts";
import type { ShownCard, TurnSight } from "../../game/sight.ts";
import type { Html } from "../html.ts";
import { sentence } from "../parts/text.ts";
import { aboutTheExtra, headline } from "./headline.ts";
import { reasonToTell } from "./ignored.ts";
import { aboutTheLevel } from "./level.tsx";
import { cardName, placeName, seatNames } from "./names.ts";
import { type GameProps, seatsTaken } from "./props.ts";

const LONGEST_IN_LARGE_TYPE = 30;

/** Says what just happened and what to do next; only the part that changes is spoken. */
export function Status(props: GameProps): Html {
  const cards = cardsToTell(props);
  const [told, next] = [news(props), nextStep(props)];
  const brief = told.length + next.length <= LONGEST_IN_LARGE_TYPE;
  return (
    <p id="status" class={brief ? "brief" : undefined} role="status" aria-atomic="false">
      <span class="faces">{cards.map((shown) => <Told {...props} shown={shown} />)}</span>
      <b>{told}</b> <span>{next}</span>
      <span class="spoken">
        {[...hintedPlaces(props), ...unseen(props), ...earned(props)].map((said) => ` ${said}`)}
      </span>
    </p>
  );
}

/** Says whose turn it is, in a game of several. */
export function whoseTurn({ sight, viewer: { t } }: GameProps): string {
  const name = seatNames(sight, t)[sight.active];
  const { mine, name: typed } = sight.seats[sight.active];
  const onlyPerson = sight.seats.filter(({ computer }) => !computer).length === 1;
  const onlyHere = sight.seats.filter((seat) => seat.mine).length === 1;
  const own = mine && ((sight.options.online && onlyHere) || (onlyPerson && !typed));
  return own ? t("status.yourTurn") : t("status.turnOf", { name });
}

/** Returns the turn being told: the one in its pause, or the last if its pause went unseen. */
export function turnToTell({ sight, page }: GameProps): TurnSight | undefined {
  const { phase, last, options } = sight;
  const unseen = page.whole || (options.relaxed && last?.matched);
  const told = phase === "pause" || (phase === "first" && unseen);
  return told && last?.cards.length === 2 ? last : undefined;
}

// What the meter shows to the eye.
function unseen({ sight: { phase, dueIn, turn, options }, viewer: { t } }: GameProps): string[] {
  if (!options.scoring) return [];
  const timed = phase === "preview" && dueIn < Infinity;
  return [
    ...timed ? [t("status.seconds", { seconds: Math.ceil(dueIn / 1000) })] : [],
    ...options.turns > 0 ? [sentence(t("game.turnOf", { turn, limit: options.turns }), t)] : [],
  ];
}

// What the end's scene shows to the eye.
function earned({ sight: { stars, beaten }, viewer: { t } }: GameProps): string[] {
  return [
    ...stars ? [sentence(t("journey.stars", { count: stars, all: MOST_STARS }), t)] : [],
    ...beaten ? [t("best.new")] : [],
  ];
}

function hintedPlaces({ sight, viewer: { t } }: GameProps): string[] {
  return sight.hints.map((card) => t("status.hintAt", { place: placeName(sight, card, t) }));
}

function cardsToTell(props: GameProps): ShownCard[] {
  return objection(props) ? [] : turnToTell(props)?.cards ?? props.sight.open;
}

// A screen reader has no other way to learn where another player's card lies.
function Told({ shown, ...props }: GameProps & { shown: ShownCard }): Html {
  const { sight, viewer: { t } } = props;
  const own = sight.seats[turnToTell(props)?.seat ?? sight.active].mine;
  return (
    <span>
      {!own && <span class="spoken">{`${placeName(sight, shown.card, t)}: `}</span>}
      {sentence(cardName(sight, shown, t), t)}
      {" "}
    </span>
  );
}

// In a pause the two cards are the news, whatever else was pressed.
function objection(props: GameProps): Reason | undefined {
  return props.sight.phase === "pause" ? undefined : reasonToTell(props);
}

function news(props: GameProps): string {
  const { sight, viewer: { t } } = props;
  if (sight.result) return headline(props, sight.result);
  const reason = objection(props);
  if (reason) return t(`ignored.${reason}`);
  if (sight.onBreak) return t("pause.title");
  if (sight.justLeft !== undefined && sight.phase !== "pause") {
    return t("status.left", { name: seatNames(sight, t)[sight.justLeft] });
  }
  const turn = turnToTell(props);
  if (turn) {
    return turn.matched ? t("status.pair") : sight.options.scoring ? t("status.noPair") : "";
  }
  if (sight.phase === "first" && sight.last && sight.last.cards.length < 2) {
    return t("status.passed");
  }
  return sight.picks === 0 ? aboutTheDeal(props) : "";
}

function aboutTheDeal(props: GameProps): string {
  const { sight, viewer: { t } } = props;
  return [
    ...aboutTheLevel(props),
    ...sight.capped ? [t("status.capped", { most: GAME_LIMITS.pairs })] : [],
    ...sight.overruled.map((field) => t(`notes.${field}`)),
  ].join(" ");
}

function nextStep(props: GameProps): string {
  const { sight, viewer: { t } } = props;
  if (sight.onBreak) return "";
  switch (sight.phase) {
    case "waiting":
      if (sight.round) return t("classes.waiting");
      return t("status.waiting", { here: seatsTaken(sight), seats: sight.seats.length });
    case "ready":
      return sight.role.playing ? t("status.ready") : t("status.notStarted");
    case "preview":
      return t(sight.dueIn < Infinity ? "status.look" : "status.study");
    case "pause":
      return inPause(props);
    case "over":
      return aboutTheExtra(props);
    default:
      return prompt(props);
  }
}

function inPause(props: GameProps): string {
  const { sight: { options, role }, viewer: { t } } = props;
  if (options.relaxed && role.mayProceed) return t("status.anyTap");
  if (options.pause === "manual" && role.mayProceed) return t("status.manual");
  const reason = reasonToTell(props);
  return reason ? t(`ignored.${reason}`) : "";
}

function prompt(props: GameProps): string {
  const { phase, seats, role } = props.sight;
  const who = seats.length > 1 || !role.picks ? whoseTurn(props) : "";
  if (!role.picks) return who;
  if (phase === "second") return nudge(props) ?? props.viewer.t("status.second");
  const step = nudge(props) ?? firstStep(props);
  return who ? `${who} ${step}` : step;
}

function nudge({ sight: { hints, layout }, page, viewer: { t } }: GameProps): string | undefined {
  const planes = hints.map((card) => placeOf(layout, card).plane);
  if (planes.length === 0) return;
  return planes.includes(page.plane) ? t("status.hint") : t("status.hintOn", { plane: planes[0] });
}

function firstStep(props: GameProps): string {
  const { sight: { last, active, outOfReach, options: { scoring } }, viewer: { t } } = props;
  if (outOfReach && scoring) return `${t("status.outOfReach")} ${t("status.first")}`;
  const again = !objection(props) && last?.seat === active && last.cards.length === 2;
  if (again && last.matched) return t("status.afterPair");
  return t(again && scoring ? "status.afterMiss" : "status.first");
}
