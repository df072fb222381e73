import { type GameResult, mayBeRecord } from "@/features/games/game_result.ts";
import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";
import { Columns } from "@/views/parts/chart.tsx";
import { Panel } from "@/views/parts/panel.tsx";

const MAX_CHARTED = 30;
const PAR = 100;

/** Charts the latest games won alone by par over turns, so that a better game stands taller. */
export function ProgressChart(
  { t, recent }: { t: Translator; recent: GameResult[] },
): Html | null {
  const shares = recent
    .filter((one) => one.seats === 1 && mayBeRecord(one))
    .slice(0, MAX_CHARTED).toReversed()
    .map(({ turns, par = 0 }) => Math.round(par / turns * PAR));
  if (shares.length === 0) return null;
  const bars = shares.map((value) => ({ value, written: t("me.share", { share: value }) }));
  const count = shares.filter((share) => share >= PAR).length;
  return (
    <Panel title={t("me.progress")} art="star" lead={t("me.madePar", { count, all: bars.length })}>
      <Columns title={t("me.chart")} bars={bars} line={PAR} />
      <Legend t={t} shares={shares} />
    </Panel>
  );
}

function Legend({ t, shares }: { t: Translator; shares: number[] }): Html {
  return (
    <div id="legend">
      <ul class="chart-key">
        <li class="within">{t("me.withinPar")}</li>
        <li class="short">{t("me.belowPar")}</li>
        <li class="level">{t("figures.par")}</li>
      </ul>
      <small>{t("me.chart")} {t("me.newestLast")}</small>
      <p class="spoken">{shares.join(", ")}</p>
    </div>
  );
}
