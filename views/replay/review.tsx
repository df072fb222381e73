import type { Result } from "../../game/result.ts";
import type { Mark } from "../../game/review/review.ts";
import type { Sight } from "../../game/sight.ts";
import { placeName, seatNames } from "../game/names.ts";
import { Chart, type Series } from "../parts/chart.tsx";
import { Panel } from "../parts/panel.tsx";
import { DataTable, type Figure, Figures } from "../parts/table.tsx";
import type { Html } from "../jsx.ts";
import type { Viewer } from "../viewer.ts";
import type { Words } from "../words/languages.ts";

interface ReviewProps {
  viewer: Viewer;
  sight: Sight;
  result: Result;
}

/** Draws a game's review: the turns beside par, the chart, and every slip and lucky match. */
export function Review(props: ReviewProps): Html {
  const { viewer: { words }, sight, result } = props;
  const { slips, lucky } = result.tallies[0];
  const series = seatNames(sight, words).map((name, seat) => seriesOf(result, seat, name, words));
  return (
    <div id="review" class="page" data-slips={slips} data-lucky={lucky} data-par={result.par}>
      <Panel title={words.replay.review}>
        <Totals {...props} />
        <p class="quiet">{words.replay.aboutPar}</p>
        <Chart title={words.replay.chart} across={words.figures.turns} series={series} />
      </Panel>
      <Moments {...props} />
      <a class="button" href={`/games/${sight.id}`}>{words.replay.back}</a>
    </div>
  );
}

/** Explains a slip or a lucky match. */
export function markText(sight: Sight, note: Mark, words: Words): string {
  if (note.mark === "lucky") return words.replay.lucky;
  const when = note.seenInTurn ? words.replay.inTurn(note.seenInTurn) : words.replay.inPreview;
  if (note.forgot === "second") return words.replay.slipAgain(when);
  return words.replay.slip(when, placeName(sight, note.card, words));
}

/** Returns the address of a step of a game's replay. */
export function stepAddress({ id }: Sight, move: number): string {
  return `/games/${id}/replay?move=${move}`;
}

function Totals({ viewer: { words }, sight, result }: ReviewProps): Html {
  const { player, pairs, turns, par, slips, lucky } = words.figures;
  const atPar = words.number(result.par);
  const pace: Figure[] = [[turns, result.turns.length], [par, atPar]];
  const [own] = result.tallies;
  if (sight.seats.length === 1) {
    return <Figures figures={[...pace, [slips, own.slips], [lucky, own.lucky]]} />;
  }
  const names = seatNames(sight, words);
  const rows = result.tallies.map((each, at) => [names[at], each.pairs, each.slips, each.lucky]);
  return (
    <>
      <Figures figures={pace} />
      <DataTable class="numbers" heads={[player, pairs, slips, lucky]} rows={rows} />
    </>
  );
}

function Moments({ viewer: { words }, sight, result }: ReviewProps): Html {
  const names = seatNames(sight, words);
  let move = 0;
  const moments = result.turns.flatMap(({ turn, seat, cards, note }) => {
    move += cards.length;
    return !note ? [] : (
      <li class={note.mark}>
        <a href={stepAddress(sight, move)}>{words.game.turn(turn)}</a>
        <span>{names.length > 1 && `${names[seat]}: `}{markText(sight, note, words)}</span>
      </li>
    );
  });
  return (
    <Panel title={words.replay.moments}>
      {moments.length ? <ol class="moments">{moments}</ol> : <p>{words.replay.noMoments}</p>}
    </Panel>
  );
}

function seriesOf({ turns }: Result, seat: number, label: string, words: Words): Series {
  const finds = turns.filter((turn) => turn.seat === seat && turn.matched).map(({ turn }) => turn);
  const rise = (turn: number, had: number): Series["points"] => [[turn - 1, had], [turn, had + 1]];
  const points: Series["points"] = [[0, 0], ...finds.flatMap(rise), [turns.length, finds.length]];
  return { label, style: seat + 1, points, told: words.replay.foundIn(finds) };
}
