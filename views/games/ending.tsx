import type { Result } from "../../game/result.ts";
import type { Sight } from "../../game/sight.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Press } from "../parts/post.tsx";
import { type Figure, Figures, stopwatch } from "../parts/table.tsx";
import { seatNames } from "./names.ts";
import type { GameProps } from "./props.ts";

/** A finished game, as one viewer sees it. */
export interface EndingProps extends GameProps {
  result: Result;
}

/** Draws a finished game's figures, one line about it, and the next step. */
export function Ending(props: EndingProps): Html {
  const { sight, result, viewer: { t } } = props;
  const tally = result.tallies[featuredSeat(sight, result)];
  const figures: Figure[] = [
    [t("figures.turns"), tally.turns],
    [t("figures.time"), stopwatch(result.milliseconds)],
    [t("figures.run"), tally.run],
    [t("figures.score"), tally.score],
  ];
  return (
    <div class="ending">
      <Figures figures={figures} />
      <p>{summary(props)}</p>
      <div class="actions">
        <NextStep {...props} />
        <a class="button" href={to.replay(sight.id)}>{t("result.review")}</a>
      </div>
    </div>
  );
}

function featuredSeat({ seats }: Sight, { winners }: Result): number {
  const own = [...seats.keys()].filter((seat) => seats[seat].mine);
  return own.length === 1 ? own[0] : winners[0] ?? 0;
}

function summary({ sight, result, viewer: { t } }: EndingProps): string {
  const seat = featuredSeat(sight, result);
  const { turns, slips, lucky } = result.tallies[seat];
  const marks = t("result.marks", { slips, lucky });
  if (sight.seats.length > 1) return `${seatNames(sight, t)[seat]}: ${marks}`;
  if (!result.cleared) return t("result.nextTime");
  const verdict = turns <= result.par ? "result.beatPar" : "result.nearPar";
  return `${t(verdict, { par: result.par })} ${marks}`;
}

function NextStep({ sight, viewer: { t } }: GameProps): Html {
  if (sight.daily) {
    return (
      <a class="button primary" href={to.day(sight.daily)}>
        {t("daily.resultsOf", { date: t.date(Date.parse(sight.daily)) })}
      </a>
    );
  }
  if (!sight.role.seated && sight.rematchCalled) {
    return <a class="button primary" href={to.room(sight.series)}>{t("room.follow")}</a>;
  }
  if (!sight.role.seated) return <a class="button primary" href={to.home}>{t("site.again")}</a>;
  const label = sight.rematchCalled
    ? t("result.joinRematch")
    : sight.seats.length > 1
    ? t("result.rematch")
    : t("result.again");
  return <Press action={to.action(sight.id, "rematch")} class="button primary">{label}</Press>;
}
