import type { PlayerView } from "@/features/games/player_view.ts";
import type { Result } from "@/game/result.ts";
import { dayAfter } from "@/lib/days.ts";
import { to } from "@/views/addresses.ts";
import { placed, TurnKey, TurnStrip } from "@/views/games/replay/turn_strip.tsx";
import type { Html } from "@/views/html.ts";
import { Banner } from "@/views/parts/banner.tsx";
import { deckArt } from "@/views/parts/deck_art.ts";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Alert, Input } from "@/views/parts/fields.tsx";
import { type Figure, Figures } from "@/views/parts/figures.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { Copyable } from "@/views/parts/share.tsx";
import { stopwatch } from "@/views/parts/stopwatch.ts";
import { Streak } from "@/views/parts/streak.tsx";
import { DataTable } from "@/views/parts/table.tsx";
import { scanScripts } from "@/views/scripts.ts";
import type { Problem, Viewer } from "@/views/viewer.ts";

/** One line of a day's table. */
export interface Rank {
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
  deck: string;
  /** The viewer's game of the day, once they have begun it. */
  own?: PlayerView;
  ranking: Rank[];
  streak: number;
  name?: string;
  problem?: Problem;
}

const MAX_SQUARES = 60;

/** Renders a day's deal: the player's one game of it, and everyone's results. */
export function DailyPage(props: DailyProps): Html {
  const { viewer, day, today, deck, own, streak } = props;
  const { t } = viewer;
  const picture = <ArtFan names={[null, deckArt(deck), "sun", null]} />;
  const lead = `${t.date(Date.parse(day))} · ${t.label("artDecks", deck)}`;
  return (
    <Page viewer={viewer} title={t("daily.title")} scripts={["copy", ...scanScripts(viewer)]}>
      <Banner tint="sun" picture={picture} title={t("daily.title")} lead={lead}>
        {day === today && !own?.result && <p>{t("daily.lead")}</p>}
        <Streak t={t} days={streak} />
        {own?.result ? <Done {...props} own={own} /> : <Enter {...props} />}
      </Banner>
      {own?.result?.cleared && <Played {...props} own={own} result={own.result} />}
      <Ranking {...props} />
      <OtherDays {...props} />
    </Page>
  );
}

function Enter({ viewer, day, today, own, name, problem }: DailyProps): Html {
  const { t } = viewer;
  const resume = t(day === today ? "daily.resume" : "daily.resumeOld");
  if (own) return <a class="button primary large" href={to.game(own.id)}>{resume}</a>;
  if (day !== today) return <ForFun viewer={viewer} day={day} class="button primary large" />;
  return (
    <Form class="stacked-form" action={to.daily} idempotencyKey={viewer.idempotencyKey()}>
      <Alert problem={problem} />
      <Input
        name="name"
        label={t("fields.name")}
        hint={t("daily.nameHint")}
        value={name}
        problem={problem}
      />
      <button type="submit" class="button primary large wide">{t("daily.play")}</button>
    </Form>
  );
}

function ForFun(
  { viewer, day, class: kind }: Pick<DailyProps, "viewer" | "day"> & { class?: string },
): Html {
  const { t, idempotencyKey } = viewer;
  return (
    <>
      <PostButton action={to.day(day)} idempotencyKey={idempotencyKey()} class={kind}>
        {t("daily.forFun")}
      </PostButton>
      <small>{t("daily.unranked")}</small>
    </>
  );
}

function Done({ viewer, day, today, own }: DailyProps & { own: PlayerView }): Html {
  const { t } = viewer;
  return (
    <>
      <a class="button primary large" href={to.review(own.id)}>
        {t("replay.toReview")}
      </a>
      {day === today ? <small>{t("daily.tomorrow")}</small> : <ForFun viewer={viewer} day={day} />}
    </>
  );
}

function Played(props: DailyProps & { own: PlayerView; result: Result }): Html {
  const { viewer, own, result } = props;
  const { t } = viewer;
  const figures: Figure[] = [
    [t("figures.turns"), result.turns.length],
    [t("figures.time"), stopwatch(result.milliseconds)],
    [t("figures.par"), t.number(result.par!)],
  ];
  return (
    <Panel title={t("daily.yours")} art="star">
      <Figures figures={figures} />
      <TurnStrip t={t} game={own.id} turns={placed(result.turns)} />
      <TurnKey t={t} />
      <Copyable viewer={viewer} text={lineToShare(props, result)} />
    </Panel>
  );
}

function lineToShare({ viewer: { t, origin }, day, today }: DailyProps, result: Result): string {
  const told = t("daily.line", {
    turns: result.turns.length,
    time: stopwatch(result.milliseconds),
  });
  const squares = result.turns.slice(0, MAX_SQUARES).map(({ matched }) => matched ? "🟩" : "⬜");
  const link = origin + (day === today ? to.daily : to.day(day));
  return `Flipside ${day}: ${told} ${squares.join("")} ${link}`;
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
      id="ranking"
      art="trophy"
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
    <p class="actions other-days">
      <a class="button" rel="prev" href={to.day(dayAfter(day, -1))}>{t("daily.dayBefore")}</a>
      {day < today && (
        <a class="button" rel="next" href={to.day(dayAfter(day, 1))}>{t("daily.dayAfter")}</a>
      )}
      {day < today && <a class="button" href={to.daily}>{t("home.toDaily")}</a>}
    </p>
  );
}
