import type { Result } from "../../game/result.ts";
import type { Mark } from "../../game/review/review.ts";
import type { Sight } from "../../game/sight.ts";
import type { Translator } from "../../locales/locales.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Chart, type Series } from "../parts/chart.tsx";
import { Panel } from "../parts/panel.tsx";
import { DataTable, type Figure, Figures } from "../parts/table.tsx";
import type { Viewer } from "../viewer.ts";
import { placeName, seatNames } from "./names.ts";

interface ReviewProps {
  viewer: Viewer;
  sight: Sight;
  result: Result;
}

/** Draws a game's review: the turns beside par, the chart, and every slip and lucky match. */
export function Review(props: ReviewProps): Html {
  const { viewer: { t }, sight, result } = props;
  const { slips, lucky } = result.tallies[0];
  const series = seatNames(sight, t).map((name, seat) => seriesOf(result, seat, name, t));
  return (
    <div id="review" class="page" data-slips={slips} data-lucky={lucky} data-par={result.par}>
      <Panel title={t("replay.review")}>
        <Totals {...props} />
        <p class="quiet">{t("replay.aboutPar")}</p>
        <Chart title={t("replay.chart")} across={t("figures.turns")} series={series} />
      </Panel>
      <Moments {...props} />
      <a class="button" href={to.game(sight.id)}>{t("replay.back")}</a>
    </div>
  );
}

/** Explains a slip or a lucky match. */
export function markText(sight: Sight, note: Mark, t: Translator): string {
  if (note.mark === "lucky") return t("replay.lucky");
  const when = note.seenInTurn
    ? t("replay.inTurn", { turn: note.seenInTurn })
    : t("replay.inPreview");
  if (note.forgot === "second") return t("replay.slipAgain", { when });
  return t("replay.slip", { when, place: placeName(sight, note.card, t) });
}

function Totals({ viewer: { t }, sight, result }: ReviewProps): Html {
  const pace: Figure[] = [
    [t("figures.turns"), result.turns.length],
    [t("figures.par"), t.number(result.par)],
  ];
  const [own] = result.tallies;
  if (sight.seats.length === 1) {
    const marks: Figure[] = [[t("figures.slips"), own.slips], [t("figures.lucky"), own.lucky]];
    return <Figures figures={[...pace, ...marks]} />;
  }
  const names = seatNames(sight, t);
  const heads = (["player", "pairs", "slips", "lucky"] as const).map((name) =>
    t(`figures.${name}`)
  );
  const rows = result.tallies.map((each, at) => [names[at], each.pairs, each.slips, each.lucky]);
  return (
    <>
      <Figures figures={pace} />
      <DataTable class="numbers" heads={heads} rows={rows} />
    </>
  );
}

function Moments({ viewer: { t }, sight, result }: ReviewProps): Html {
  const names = seatNames(sight, t);
  let move = 0;
  const moments = result.turns.flatMap(({ turn, seat, cards, note }) => {
    move += cards.length;
    return !note ? [] : (
      <li class={note.mark}>
        <a href={to.replay(sight.id, move)}>{t("game.turn", { turn })}</a>
        <span>{names.length > 1 && `${names[seat]}: `}{markText(sight, note, t)}</span>
      </li>
    );
  });
  return (
    <Panel title={t("replay.moments")}>
      {moments.length ? <ol class="moments">{moments}</ol> : <p>{t("replay.noMoments")}</p>}
    </Panel>
  );
}

function seriesOf({ turns }: Result, seat: number, label: string, t: Translator): Series {
  const finds = turns.filter((turn) => turn.seat === seat && turn.matched).map(({ turn }) => turn);
  const rise = (turn: number, had: number): Series["points"] => [[turn - 1, had], [turn, had + 1]];
  const points: Series["points"] = [[0, 0], ...finds.flatMap(rise), [turns.length, finds.length]];
  return {
    label,
    style: seat + 1,
    points,
    told: t("replay.foundIn", { count: finds.length, turns: t.and(finds) }),
  };
}
