import type { EntryResult } from "@/features/challenges/challenge.ts";
import type { Standing } from "@/features/challenges/standings.ts";
import { ANIMALS } from "@/game/animals.ts";
import { GAME_LIMITS, type Options } from "@/game/options.ts";
import { isJudged } from "@/game/result.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { type Figure, Figures } from "@/views/parts/figures.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { stopwatch } from "@/views/parts/stopwatch.ts";

interface StandingsProps {
  t: Translator;
  options: Options;
  standings: Standing[];
}

/** Renders a challenge's results side by side, the best first. */
export function Standings(props: StandingsProps): Html {
  const { t, standings } = props;
  const finished = standings.some(({ mine, showing }) => mine && showing);
  const lead = finished ? undefined : t("challenge.replaysLater");
  return (
    <Panel title={t("challenge.results")} art="trophy" lead={lead}>
      <ol class="rivals">
        {standings.map((standing) => <Rival {...props} standing={standing} />)}
      </ol>
    </Panel>
  );
}

function Rival({ standing, ...props }: StandingsProps & { standing: Standing }): Html {
  const { t, standings } = props;
  const { name, arrival, mine, showing, rank, game } = standing;
  const animal = ANIMALS[arrival % ANIMALS.length];
  const contested = standings.filter((other) => other.showing).length > 1;
  return (
    <li
      class={`s${arrival % GAME_LIMITS.seats + 1}`}
      data-rank={rank}
      aria-current={mine ? "true" : undefined}
    >
      <span class="portrait">
        <Art name={animal} />
        {contested && rank === 1 && <Art name="crown" class="crown" />}
      </span>
      <h3>
        {contested && rank && `${rank}. `}
        <bdi>{name || t(`animals.${animal}`)}</bdi>
        {mine && ` (${t("room.you")})`}
      </h3>
      {showing ? <Figures figures={figuresOf(props, showing)} /> : <p>{t("challenge.playing")}</p>}
      {showing && game && <a class="button" href={to.replay(game)}>{t("replay.title")}</a>}
    </li>
  );
}

function figuresOf({ t, options }: StandingsProps, showing: EntryResult): Figure[] {
  const pairs: Figure = [t("figures.pairs"), showing.pairs];
  if (!options.scoring) return [pairs];
  const turns: Figure = [t("figures.turns"), showing.turns];
  const time: Figure = [t("figures.time"), stopwatch(showing.milliseconds)];
  const slips: Figure[] = isJudged(options) ? [[t("figures.slips"), showing.slips]] : [];
  return [pairs, turns, ...slips, time];
}
