import { GAME_LIMITS } from "../../game/options.ts";
import type { Result } from "../../game/result.ts";
import type { ShownCard, TurnSight } from "../../game/sight.ts";
import type { Html } from "../jsx.ts";
import type { Scene } from "./look.ts";
import { cardName, placeName, seatNames } from "./names.ts";

/** Says what just happened and what to do next; only the part that changes is spoken. */
export function Status({ scene }: { scene: Scene }): Html {
  const cards = cardsToTell(scene);
  const { turn, options: { turns } } = scene.sight;
  return (
    <p id="status" role="status" aria-atomic="false">
      <span class="faces">{cards.map((shown) => <Told scene={scene} shown={shown} />)}</span>
      <b>{news(scene)}</b> <span>{nextStep(scene)}</span>
      {turns > 0 && <span class="spoken">{` ${scene.viewer.words.game.turnOf(turn, turns)}.`}
      </span>}
    </p>
  );
}

/** Says whose turn it is, in a game of several. */
export function whoseTurn({ sight, viewer: { words } }: Scene): string {
  const name = seatNames(sight, words)[sight.active];
  const own = sight.options.online && sight.seats[sight.active].mine;
  return own ? words.status.yourTurn : words.status.turnOf(name);
}

/** Returns the turn being told: the one in its pause, or on a page that came too late, the last. */
export function turnToTell({ sight: { phase, last }, look }: Scene): TurnSight | undefined {
  const told = phase === "pause" || (phase === "first" && look.whole);
  return told && last?.cards.length === 2 ? last : undefined;
}

function cardsToTell(scene: Scene): ShownCard[] {
  return scene.look.ignored ? [] : turnToTell(scene)?.cards ?? scene.sight.open;
}

// A screen reader has no other way to learn where another player's card lies.
function Told({ scene, shown }: { scene: Scene; shown: ShownCard }): Html {
  const { sight, viewer: { words } } = scene;
  const own = sight.seats[turnToTell(scene)?.seat ?? sight.active].mine;
  return (
    <span>
      {!own && <span class="spoken">{`${placeName(sight, shown.card, words)}: `}</span>}
      {cardName(sight, shown, words)}.{" "}
    </span>
  );
}

function news(scene: Scene): string {
  const { sight, look, viewer: { words } } = scene;
  if (sight.result) return headline(scene, sight.result);
  if (look.ignored) return words.ignored[look.ignored];
  if (sight.justLeft !== undefined && sight.phase !== "pause") {
    return words.status.left(seatNames(sight, words)[sight.justLeft]);
  }
  const turn = turnToTell(scene);
  if (turn) return turn.matched ? words.status.pair : words.status.noPair;
  if (sight.phase === "first" && sight.last && sight.last.cards.length < 2) {
    return words.status.passed;
  }
  return sight.capped && !sight.last && !sight.open[0]
    ? words.status.capped(GAME_LIMITS.pairs)
    : "";
}

function nextStep(scene: Scene): string {
  const { sight, viewer: { words: { status } } } = scene;
  switch (sight.phase) {
    case "waiting":
      return status.waiting(sight.seats.filter((seat) => !seat.free).length, sight.seats.length);
    case "ready":
      return sight.role.playing ? status.ready : status.notStarted;
    case "preview":
      return sight.dueIn < Infinity ? status.preview(Math.ceil(sight.dueIn / 1000)) : status.study;
    case "pause":
      return sight.options.pause === "manual" && sight.role.mayProceed ? status.manual : "";
    case "over":
      return aboutTheExtra(scene);
    default:
      return prompt(scene);
  }
}

function prompt(scene: Scene): string {
  const { sight: { phase, seats, role, last, active }, viewer: { words: { status } } } = scene;
  const who = seats.length > 1 || !role.picks ? whoseTurn(scene) : "";
  if (!role.picks) return who;
  if (phase === "second") return status.second;
  const again = last?.seat === active && last.cards.length === 2;
  const step = !again ? status.first : last.matched ? status.afterPair : status.afterMiss;
  return who ? `${who} ${step}` : step;
}

function headline({ sight, viewer: { words } }: Scene, result: Result): string {
  const { found, options: { pairs } } = sight;
  if (result.resigned) return words.result.givenUp(found, pairs);
  if (sight.seats.length === 1) {
    return result.cleared ? words.result.cleared(pairs) : words.result.outOfTurns(found, pairs);
  }
  const names = result.winners.map((seat) => seatNames(sight, words)[seat]);
  const best = result.tallies[result.winners[0]].pairs;
  if (names.length > 1) return words.result.tie(names);
  const own = sight.seats.filter((seat) => seat.mine);
  const nameless = own.length === 1 && own[0] === sight.seats[result.winners[0]] && !own[0].name;
  return nameless ? words.result.youWin(best) : words.result.wins(names[0], best);
}

function aboutTheExtra({ sight, viewer: { words } }: Scene): string {
  const extra = sight.cards.find((shown) => shown?.extra);
  return extra ? words.result.extra(cardName(sight, extra, words)) : "";
}
