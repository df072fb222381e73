import { hasRivals, isTeam } from "../../game/game.ts";
import { JOURNEY } from "../../game/journey/levels.ts";
import type { Result } from "../../game/result.ts";
import { cardName, seatNames } from "./names.ts";
import type { EndingProps, GameProps } from "./props.ts";

/** Tells how a game ended, with its pairs. */
export function headline({ sight, viewer: { t } }: GameProps, result: Result): string {
  const { found, options: { pairs, scoring } } = sight;
  if (sight.deckErased) return t("result.deckErased");
  if (sight.round?.closed) return t("problems.barred.closed");
  if (result.winners.length === 0 && !scoring) return t("calm.found", { count: found });
  if (result.resigned) return t("result.givenUp", { count: found, all: pairs });
  if (!hasRivals(sight)) {
    return result.cleared
      ? t("result.cleared", { all: pairs })
      : t("result.outOfTurns", { count: found, all: pairs });
  }
  const names = result.winners.map((seat) => seatNames(sight, t)[seat]);
  const best = result.tallies[result.winners[0]].pairs;
  if (names.length > 1) return t("result.tie", { names: t.and(names) });
  const own = sight.seats.filter((seat) => seat.mine);
  const nameless = own.length === 1 && own[0] === sight.seats[result.winners[0]] && !own[0].name;
  return nameless
    ? t("result.youWin", { count: best })
    : t("result.wins", { name: names[0], count: best });
}

/** Explains the extra card of a finished game, if it has one. */
export function aboutTheExtra({ sight, viewer: { t } }: GameProps): string {
  const extra = sight.cards.find((shown) => shown?.extra);
  return extra ? t("result.extra", { face: cardName(sight, extra, t) }) : "";
}

/** Says in a few words how a game ended. */
export function verdict({ sight, result, viewer: { t } }: EndingProps): string {
  const { winners } = result;
  if (sight.deckErased) return t("verdict.erased");
  if (winners.length === 0 && !sight.options.scoring) return t("calm.thanks");
  if (winners.length === 0) return t(result.resigned ? "verdict.stopped" : "verdict.outOfTurns");
  if (sight.journey === JOURNEY.length) return t("journey.finished");
  if (sight.journey) return t("journey.done", { level: sight.journey });
  if (sight.seats.length === 1) return t("verdict.cleared");
  if (isTeam(sight.options)) return t("verdict.together");
  if (winners.length > 1) return t("verdict.tie");
  return t("verdict.wins", { name: seatNames(sight, t)[winners[0]] });
}
