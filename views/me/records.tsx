import { isArtDeck } from "../../decks/art.ts";
import type { Performance } from "../../game/records.ts";
import type { Translator } from "../../locales/locales.ts";
import { to } from "../addresses.ts";
import { gameName } from "../games/names.ts";
import type { Html } from "../html.ts";
import { Chart, type Series } from "../parts/chart.tsx";
import { Panel } from "../parts/panel.tsx";
import { DataTable, stopwatch } from "../parts/table.tsx";

const MOST_CHARTED = 30;

/** Lists finished games, each a link to its replay. */
export function Performances({ t, played }: { t: Translator; played: Performance[] }): Html {
  const heads = (["game", "turns", "time", "score"] as const).map((name) => t(`figures.${name}`));
  const rows = played.map((one) => [
    <>
      <a href={to.replay(one.game)}>{gameName(one, t)}</a>
      <small>{details(one, t).join(" · ")}</small>
    </>,
    one.turns,
    stopwatch(one.milliseconds),
    one.score,
  ]);
  return <DataTable class="numbers" heads={heads} rows={rows} />;
}

/** Charts the turns of the latest games won alone, as a share of par. */
export function Progress({ t, recent }: { t: Translator; recent: Performance[] }): Html | null {
  const shares = recent
    .filter(({ seats, standing }) => seats === 1 && standing === "won")
    .slice(0, MOST_CHARTED).toReversed()
    .map(({ turns, par }) => Math.round(turns / par * 100));
  if (shares.length === 0) return null;
  const points = shares.map((share, index): [number, number] => [index + 1, share]);
  const series: Series[] = [
    { label: t("me.yours"), style: 1, points, dotted: true, told: shares.join(", ") },
    { label: t("figures.par"), style: 2, points: [[0, 100], [shares.length, 100]], told: "100" },
  ];
  return (
    <Panel title={t("me.progress")}>
      <Chart title={t("me.chart")} across={t("me.games")} series={series} />
    </Panel>
  );
}

function details({ options, seats, standing, endedAt }: Performance, t: Translator): string[] {
  const { deck, pairs, planes, computers, level } = options;
  return [
    t("game.pairs", { count: pairs }),
    planes > 1 && t("planes.count", { count: planes }),
    isArtDeck(deck) ? t.label("artDecks", deck) : t("me.ownDeck"),
    seats > 1 && t("game.players", { count: seats }),
    computers > 0 && `${t("game.computer")}: ${t(`levels.${level}`)}`,
    standing !== "shared" && t(`me.standings.${standing}`),
    t.date(endedAt),
  ].filter((detail) => detail !== false);
}
