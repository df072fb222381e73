import { MAX_STARS } from "@/features/journey/stars.ts";
import { placeOf } from "@/game/layout.ts";
import { GAME_LIMITS } from "@/game/options.ts";
import type { Reason } from "@/game/play.ts";
import type { ShownCard, TurnView } from "@/game/table_view.ts";
import type { Html } from "@/views/html.ts";
import { aboutTheLevel } from "@/views/journey/level.tsx";
import { faceName } from "@/views/parts/face.tsx";
import { isolated, sentence } from "@/views/parts/text.ts";
import { aboutTheExtra, headline } from "./ending/headline.ts";
import { cardName, isOnlyOwnSeat, placeName, seatNames } from "./names.ts";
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
export function whoseTurn({ view, viewer: { t } }: GameProps): string {
  const name = seatNames(view, t)[view.active];
  const { mine, name: typed } = view.seats[view.active];
  const onlyPerson = view.seats.filter(({ computer }) => !computer).length === 1;
  const own = (view.options.online && isOnlyOwnSeat(view, view.active)) ||
    (mine && onlyPerson && !typed);
  return own ? t("status.yourTurn") : t("status.turnOf", { name });
}

/**
 * Returns the turn to describe: the one in its pause, or the last one if its pause was not shown.
 */
export function turnToTell({ view, page }: GameProps): TurnView | undefined {
  const { phase, last, options } = view;
  const unseen = page.whole || (options.relaxed && last?.matched);
  const told = phase === "pause" || (phase === "first" && unseen);
  return told && last?.cards.length === 2 ? last : undefined;
}

// For screen readers: what the meter shows.
function unseen({ view: { phase, dueIn, turn, options }, viewer: { t } }: GameProps): string[] {
  if (!options.scoring) return [];
  const timed = phase === "preview" && dueIn < Infinity;
  return [
    ...timed ? [t("status.seconds", { seconds: Math.ceil(dueIn / 1000) })] : [],
    ...options.turns > 0 ? [sentence(t("game.turnOf", { turn, limit: options.turns }), t)] : [],
  ];
}

// For screen readers: what the result panel shows.
function earned({ view: { stars, beaten }, viewer: { t } }: GameProps): string[] {
  return [
    ...stars ? [sentence(t("journey.stars", { count: stars, all: MAX_STARS }), t)] : [],
    ...beaten ? [t("best.new")] : [],
  ];
}

function hintedPlaces({ view, viewer: { t } }: GameProps): string[] {
  return view.hints.map((card) => t("status.hintAt", { place: placeName(view, card, t) }));
}

function cardsToTell(props: GameProps): ShownCard[] {
  return objection(props) ? [] : turnToTell(props)?.cards ?? props.view.open;
}

// A screen reader has no other way to learn where another player's card lies.
function Told({ shown, ...props }: GameProps & { shown: ShownCard }): Html {
  const { view, viewer: { t } } = props;
  const own = view.seats[turnToTell(props)?.seat ?? view.active].mine;
  return (
    <span>
      {!own && <span class="spoken">{`${placeName(view, shown.card, t)}: `}</span>}
      {sentence(cardName(view, shown, t), t)}
      {" "}
    </span>
  );
}

// In a pause the status describes the two cards, and not any ignored press.
function objection(props: GameProps): Reason | undefined {
  return props.view.phase === "pause" ? undefined : reasonToTell(props);
}

function news(props: GameProps): string {
  const { view, viewer: { t } } = props;
  if (view.result) return headline(props, view.result);
  const reason = objection(props);
  if (reason) return t(`ignored.${reason}`);
  if (view.onBreak) return t("pause.title");
  if (view.justLeft !== undefined && view.phase !== "pause") {
    return t("status.left", { name: seatNames(view, t)[view.justLeft] });
  }
  const turn = turnToTell(props);
  if (turn) {
    return turn.matched ? t("status.pair") : view.options.scoring ? t("status.noPair") : "";
  }
  if (view.phase === "first" && view.last && view.last.cards.length < 2) {
    return t("status.passed");
  }
  return view.picks === 0 ? aboutTheDeal(props) : "";
}

function aboutTheDeal(props: GameProps): string {
  const { view, viewer: { t } } = props;
  return [
    ...aboutTheLevel(props),
    ...view.capped ? [t("status.capped", { most: GAME_LIMITS.pairs })] : [],
    ...view.overruled.map((field) => t(`notes.${field}`)),
  ].join(" ");
}

function nextStep(props: GameProps): string {
  const { view, viewer: { t } } = props;
  if (view.onBreak) return "";
  if (view.correction) {
    const [front, back = front] = view.correction.map((face) =>
      isolated(faceName(face, view.options.deck, t))
    );
    return t("marks.correction", { front, back });
  }
  switch (view.phase) {
    case "waiting":
      if (view.round) return t("classes.waiting");
      return t("status.waiting", { here: seatsTaken(view), seats: view.seats.length });
    case "ready":
      return view.role.playing ? t("status.ready") : t("status.notStarted");
    case "preview":
      return t(view.dueIn < Infinity ? "status.look" : "status.study");
    case "pause":
      return inPause(props);
    case "over":
      return aboutTheExtra(props);
    default:
      return prompt(props);
  }
}

function inPause(props: GameProps): string {
  const { view: { options, role }, viewer: { t } } = props;
  if (options.relaxed && role.mayProceed) return t("status.anyTap");
  if (options.pause === "manual" && role.mayProceed) return t("status.manual");
  const reason = reasonToTell(props);
  return reason ? t(`ignored.${reason}`) : "";
}

function prompt(props: GameProps): string {
  const { phase, seats, role } = props.view;
  const who = seats.length > 1 || !role.picks ? whoseTurn(props) : "";
  if (!role.picks) return who;
  if (phase === "second") return nudge(props) ?? props.viewer.t("status.second");
  const step = nudge(props) ?? firstStep(props);
  return who ? `${who} ${step}` : step;
}

function nudge({ view: { hints, layout }, page, viewer: { t } }: GameProps): string | undefined {
  const planes = hints.map((card) => placeOf(layout, card).plane);
  if (planes.length === 0) return;
  return planes.includes(page.plane) ? t("status.hint") : t("status.hintOn", { plane: planes[0] });
}

function firstStep(props: GameProps): string {
  const { view: { last, active, outOfReach, options: { scoring } }, viewer: { t } } = props;
  if (outOfReach && scoring) return `${t("status.outOfReach")} ${t("status.first")}`;
  const again = !objection(props) && last?.seat === active && last.cards.length === 2;
  if (again && last.matched) return t("status.afterPair");
  return t(again && scoring ? "status.afterMiss" : "status.first");
}

/** Returns why the last action was ignored, unless that reason no longer applies. */
function reasonToTell({ view, page: { ignored } }: GameProps): Reason | undefined {
  const { phase, role } = view;
  const holds: Record<Reason, boolean> = {
    waiting: phase === "waiting",
    ready: phase === "ready",
    preview: phase === "preview",
    pause: phase === "pause",
    over: phase === "over",
    break: view.onBreak,
    left: role.seated && !role.playing,
    matched: true,
    same: phase === "second",
    "not-your-turn": !role.picks,
    stale: phase !== "pause",
    alone: phase === "waiting" && seatsTaken(view) < 2,
    "not-host": phase === "waiting" && !role.mayStart,
    full: !role.seated && !role.maySit,
  };
  return ignored && holds[ignored] ? ignored : undefined;
}
