import type { PlayerView } from "@/features/games/player_view.ts";
import { JOURNEY } from "@/features/journey/levels.ts";
import { hasRivals, isTeam } from "@/game/game.ts";
import type { Result } from "@/game/result.ts";
import { cardName, isOnlyOwnSeat, seatNames } from "@/views/games/names.ts";
import type { EndingProps, GameProps } from "@/views/games/props.ts";

/** Tells how a game ended, with its pairs. */
export function headline({ view, viewer: { t } }: GameProps, result: Result): string {
  const { found, options: { pairs, scoring } } = view;
  if (view.deckErased) return t("result.deckErased");
  if (view.round?.closed) return t("problems.barred.closed");
  if (result.winners.length === 0 && !scoring) return t("calm.found", { count: found });
  if (result.resigned) return t("result.givenUp", { count: found, all: pairs });
  if (!hasRivals(view)) {
    return result.cleared
      ? t("result.cleared", { all: pairs })
      : t("result.outOfTurns", { count: found, all: pairs });
  }
  const names = result.winners.map((seat) => seatNames(view, t)[seat]);
  const best = result.tallies[result.winners[0]].pairs;
  if (names.length > 1) return t("result.tie", { names: t.and(names) });
  return isAddressedAsYou(view, result.winners[0])
    ? t("result.youWin", { count: best })
    : t("result.wins", { name: names[0], count: best });
}

/** Explains the extra card of a finished game, if it has one. */
export function aboutTheExtra({ view, viewer: { t } }: GameProps): string {
  const extra = view.cards.find((shown) => shown?.extra);
  return extra ? t("result.extra", { face: cardName(view, extra, t) }) : "";
}

/** Says in a few words how a game ended. */
export function verdict({ view, result, viewer: { t } }: EndingProps): string {
  const { winners } = result;
  if (view.deckErased) return t("verdict.erased");
  if (winners.length === 0 && !view.options.scoring) return t("calm.thanks");
  if (winners.length === 0) return t(result.resigned ? "verdict.stopped" : "verdict.outOfTurns");
  if (view.journey === JOURNEY.length) return t("journey.finished");
  if (view.journey) return t("journey.done", { level: view.journey });
  if (view.seats.length === 1) return t("verdict.cleared");
  if (isTeam(view.options)) return t("verdict.together");
  if (winners.length > 1) return t("verdict.tie");
  if (isAddressedAsYou(view, winners[0])) return t("verdict.youWin");
  return t("verdict.wins", { name: seatNames(view, t)[winners[0]] });
}

// The viewer's only seat is called "you", unless they have given it a name.
function isAddressedAsYou(view: PlayerView, seat: number): boolean {
  return isOnlyOwnSeat(view, seat) && !view.seats[seat].name;
}
