import type { Result } from "../../game/result.ts";
import type { Sight } from "../../game/sight.ts";
import { Alert, Input } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { Copyable } from "../parts/share.tsx";
import { Figures, stopwatch, Table } from "../parts/table.tsx";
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
  const { words, origin } = viewer;
  const [turns, time] = [result.turns.length, stopwatch(result.milliseconds)];
  const squares = result.turns.slice(0, MOST_SQUARES).map(({ matched }) => matched ? "🟩" : "⬜");
  const line = `Flipside ${day}: ${words.daily.line(turns, time)} ${
    squares.join("")
  } ${origin}/daily`;
  const { figures } = words;
  return (
    <>
      {result.cleared && (
        <>
          <Figures
            figures={[[figures.turns, turns], [figures.time, time], [
              figures.par,
              words.number(result.par),
            ]]}
          />
          <Copyable viewer={viewer} text={line} />
        </>
      )}
      <p>
        {words.daily.tomorrow} <a href={`/games/${own.id}/replay`}>{words.replay.title}</a>
      </p>
    </>
  );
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
    <section class="panel">
      <h2>{words.daily.results}</h2>
      {rows.length > 0
        ? <Table class="ranking" heads={[rank, player, turns, time]} rows={rows} own={own} />
        : <p class="quiet">{words.daily.nobody}</p>}
    </section>
  );
}
