import { isArtDeck } from "../../decks/art.ts";
import type { Performance } from "../../game/records.ts";
import { gameName } from "../game/names.ts";
import { Chart, type Series } from "../parts/chart.tsx";
import { Panel } from "../parts/panel.tsx";
import { DataTable, stopwatch } from "../parts/table.tsx";
import type { Html } from "../jsx.ts";
import { labelIn } from "../words/labels.ts";
import type { Words } from "../words/languages.ts";

const MOST_CHARTED = 30;

/** Lists finished games, each a link to its replay. */
export function Performances({ words, played }: { words: Words; played: Performance[] }): Html {
  const { game, turns, time, score } = words.figures;
  const rows = played.map((one) => [
    <>
      <a href={`/games/${one.game}/replay`}>{gameName(one, words)}</a>
      <small>{details(one, words).join(" · ")}</small>
    </>,
    one.turns,
    stopwatch(one.milliseconds),
    one.score,
  ]);
  return <DataTable class="numbers" heads={[game, turns, time, score]} rows={rows} />;
}

/** Charts the turns of the latest games won alone, as a share of par. */
export function Progress({ words, recent }: { words: Words; recent: Performance[] }): Html | null {
  const shares = recent
    .filter(({ seats, standing }) => seats === 1 && standing === "won")
    .slice(0, MOST_CHARTED).toReversed()
    .map(({ turns, par }) => Math.round(turns / par * 100));
  if (shares.length === 0) return null;
  const points = shares.map((share, index): [number, number] => [index + 1, share]);
  const series: Series[] = [
    { label: words.me.yours, style: 1, points, dotted: true, told: shares.join(", ") },
    { label: words.figures.par, style: 2, points: [[0, 100], [shares.length, 100]], told: "100" },
  ];
  return (
    <Panel title={words.me.progress}>
      <Chart title={words.me.chart} across={words.me.games} series={series} />
    </Panel>
  );
}

function details({ options, seats, standing, endedAt }: Performance, words: Words): string[] {
  const { deck, pairs, planes, computers, level } = options;
  return [
    words.game.pairs(pairs),
    planes > 1 && words.planes.count(planes),
    isArtDeck(deck) ? labelIn(words.artDecks, deck) : words.me.ownDeck,
    seats > 1 && words.game.players(seats),
    computers > 0 && `${words.game.computer}: ${words.levels[level]}`,
    standing !== "shared" && words.me.standings[standing],
    words.date(endedAt),
  ].filter((detail) => detail !== false);
}
