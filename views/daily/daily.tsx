import { dayAfter } from "../../game/days.ts";
import type { Result } from "../../game/result.ts";
import type { Sight } from "../../game/sight.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Alert, Input } from "../parts/form.tsx";
import { Form } from "../parts/post.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { Copyable } from "../parts/share.tsx";
import { DataTable, type Figure, Figures, stopwatch } from "../parts/table.tsx";
import type { Problem, Viewer } from "../viewer.ts";

interface Rank {
  rank: number;
  name: string;
  turns: number;
  milliseconds: number;
  mine: boolean;
}

interface DailyProps {
  viewer: Viewer;
  day: string;
  today: string;
  /** The viewer's game of the day, once they have begun it. */
  own?: Sight;
  ranking: Rank[];
  streak: number;
  name?: string;
  problem?: Problem;
}

const MOST_SQUARES = 60;

/** Draws a day's deal: the player's one game of it, and everyone's results. */
export function DailyPage(props: DailyProps): Html {
  const { viewer, day, own, streak } = props;
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("daily.title")} scripts={["copy"]}>
      <h1>{t("daily.title")}</h1>
      <p class="quiet">{t.date(Date.parse(day))} · {t("daily.lead")}</p>
      <section class="panel">
        {streak > 0 && <p class="streak">{t("daily.streak", { days: streak })}</p>}
        {own?.result ? <Played {...props} own={own} result={own.result} /> : <Enter {...props} />}
      </section>
      <Ranking {...props} />
      <OtherDays {...props} />
    </Page>
  );
}

function Enter({ viewer, day, today, own, name, problem }: DailyProps): Html {
  const { t } = viewer;
  const resume = t(day === today ? "daily.resume" : "daily.resumeOld");
  if (own) return <a class="button primary" href={to.game(own.id)}>{resume}</a>;
  if (day !== today) return <a class="button primary" href={to.daily}>{t("home.toDaily")}</a>;
  return (
    <Form class="stacked-form" action={to.daily} press={viewer.press()}>
      <Alert problem={problem} />
      <Input
        name="name"
        label={t("fields.name")}
        hint={t("daily.nameHint")}
        value={name}
        problem={problem}
      />
      <button type="submit" class="button primary">{t("daily.play")}</button>
    </Form>
  );
}

function Played(props: DailyProps & { own: Sight; result: Result }): Html {
  const { viewer, day, today, own, result } = props;
  const { t } = viewer;
  const figures: Figure[] = [
    [t("figures.turns"), result.turns.length],
    [t("figures.time"), stopwatch(result.milliseconds)],
    [t("figures.par"), t.number(result.par)],
  ];
  return (
    <>
      {result.cleared && <Figures figures={figures} />}
      {result.cleared && <Copyable viewer={viewer} text={lineToShare(props, result)} />}
      <p>
        {day === today && t("daily.tomorrow")} <a href={to.replay(own.id)}>{t("replay.title")}</a>
      </p>
    </>
  );
}

function lineToShare({ viewer: { t, origin }, day, today }: DailyProps, result: Result): string {
  const told = t("daily.line", {
    turns: result.turns.length,
    time: stopwatch(result.milliseconds),
  });
  const squares = result.turns.slice(0, MOST_SQUARES).map(({ matched }) => matched ? "🟩" : "⬜");
  return `Flipside ${day}: ${told} ${squares.join("")} ${origin}${
    day === today ? to.daily : to.day(day)
  }`;
}

function Ranking({ viewer: { t }, day, today, ranking }: DailyProps): Html {
  const heads = (["rank", "player", "turns", "time"] as const).map((name) => t(`figures.${name}`));
  const rows = ranking.map((row) => [
    row.rank,
    <bdi>{row.name || t("daily.anonymous")}{row.mine && ` (${t("room.you")})`}</bdi>,
    row.turns,
    stopwatch(row.milliseconds),
  ]);
  const own = ranking.findIndex(({ mine }) => mine);
  return (
    <Panel
      title={day === today
        ? t("daily.results")
        : t("daily.resultsOf", { date: t.date(Date.parse(day)) })}
    >
      {rows.length > 0
        ? <DataTable class="ranking" heads={heads} rows={rows} own={own} />
        : <p class="quiet">{t(day === today ? "daily.nobody" : "daily.nobodyThen")}</p>}
    </Panel>
  );
}

function OtherDays({ viewer: { t }, day, today }: DailyProps): Html {
  return (
    <p class="links">
      <a rel="prev" href={to.day(dayAfter(day, -1))}>{t("daily.dayBefore")}</a>
      {day < today && <a rel="next" href={to.day(dayAfter(day, 1))}>{t("daily.dayAfter")}</a>}
    </p>
  );
}
