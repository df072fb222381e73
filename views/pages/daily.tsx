import type { Result } from "../../game/result.ts";
import type { Sight } from "../../game/sight.ts";
import { Alert, Input } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { Copyable } from "../parts/share.tsx";
import { DataTable, type Figure, Figures, stopwatch } from "../parts/table.tsx";
import type { Html } from "../jsx.ts";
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
  /** The viewer's game of the day, once they have begun it. */
  own?: Sight;
  table: Rank[];
  streak: number;
  name?: string;
  problem?: Problem;
}

const MOST_SQUARES = 60;

/** Draws today's deal: the player's one game of it, and everyone's results. */
export function DailyPage(props: DailyProps): Html {
  const { viewer, day, own, streak } = props;
  const { words } = viewer;
  return (
    <Page viewer={viewer} title={words.daily.title}>
      <h1>{words.daily.title}</h1>
      <p class="quiet">{words.date(Date.parse(day))} · {words.daily.lead}</p>
      <section class="panel">
        {streak > 0 && <p class="streak">{words.daily.streak(streak)}</p>}
        {own?.result ? <Played {...props} own={own} result={own.result} /> : <Enter {...props} />}
      </section>
      <Ranking {...props} />
    </Page>
  );
}

function Enter({ viewer: { words }, own, name, problem }: DailyProps): Html {
  if (own) return <a class="button primary" href={`/games/${own.id}`}>{words.daily.resume}</a>;
  return (
    <form class="stacked-form" method="post" action="/daily">
      <Alert problem={problem} />
      <Input
        name="name"
        label={words.fields.name}
        hint={words.daily.nameHint}
        value={name}
        problem={problem}
      />
      <button type="submit" class="button primary">{words.daily.play}</button>
    </form>
  );
}

function Played({ viewer, day, own, result }: DailyProps & { own: Sight; result: Result }): Html {
  const { words } = viewer;
  const figures: Figure[] = [
    [words.figures.turns, result.turns.length],
    [words.figures.time, stopwatch(result.milliseconds)],
    [words.figures.par, words.number(result.par)],
  ];
  return (
    <>
      {result.cleared && <Figures figures={figures} />}
      {result.cleared && <Copyable viewer={viewer} text={lineToShare(viewer, day, result)} />}
      <p>
        {words.daily.tomorrow} <a href={`/games/${own.id}/replay`}>{words.replay.title}</a>
      </p>
    </>
  );
}

function lineToShare({ words, origin }: Viewer, day: string, result: Result): string {
  const told = words.daily.line(result.turns.length, stopwatch(result.milliseconds));
  const squares = result.turns.slice(0, MOST_SQUARES).map(({ matched }) => matched ? "🟩" : "⬜");
  return `Flipside ${day}: ${told} ${squares.join("")} ${origin}/daily`;
}

function Ranking({ viewer: { words }, table }: DailyProps): Html {
  const { rank, player, turns, time } = words.figures;
  const rows = table.map((row) => [
    row.rank,
    <bdi>{row.name || words.daily.anonymous}{row.mine && ` (${words.room.you})`}</bdi>,
    row.turns,
    stopwatch(row.milliseconds),
  ]);
  const own = table.findIndex(({ mine }) => mine);
  return (
    <Panel title={words.daily.results}>
      {rows.length > 0
        ? <DataTable class="ranking" heads={[rank, player, turns, time]} rows={rows} own={own} />
        : <p class="quiet">{words.daily.nobody}</p>}
    </Panel>
  );
}
