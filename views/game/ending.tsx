import type { Result } from "../../game/result.ts";
import type { Sight } from "../../game/sight.ts";
import { Press } from "../parts/form.tsx";
import { type Figure, Figures, stopwatch } from "../parts/table.tsx";
import type { Html } from "../jsx.ts";
import type { Scene } from "./look.ts";
import { seatNames } from "./names.ts";

/** A finished game, as one viewer sees it. */
export interface EndingProps {
  scene: Scene;
  result: Result;
}

/** Draws a finished game's figures, one line about it, and the next step. */
export function Ending({ scene, result }: EndingProps): Html {
  const { sight, viewer: { words } } = scene;
  const tally = result.tallies[featuredSeat(sight, result)];
  const figures: Figure[] = [
    [words.figures.turns, tally.turns],
    [words.figures.time, stopwatch(result.milliseconds)],
    [words.figures.run, tally.run],
    [words.figures.score, tally.score],
  ];
  return (
    <div class="ending">
      <Figures figures={figures} />
      <p>{summary(scene, result)}</p>
      <div class="actions">
        <NextStep scene={scene} />
        <a class="button" href={`/games/${sight.id}/replay`}>{words.result.review}</a>
      </div>
    </div>
  );
}

function featuredSeat({ seats }: Sight, { winners }: Result): number {
  const own = [...seats.keys()].filter((seat) => seats[seat].mine);
  return own.length === 1 ? own[0] : winners[0] ?? 0;
}

function summary({ sight, viewer: { words } }: Scene, result: Result): string {
  const seat = featuredSeat(sight, result);
  const { turns, slips, lucky } = result.tallies[seat];
  const marks = words.result.marks(slips, lucky);
  if (sight.seats.length > 1) return `${seatNames(sight, words)[seat]}: ${marks}`;
  if (!result.cleared) return words.result.nextTime;
  const verdict = turns <= result.par ? words.result.beatPar : words.result.nearPar;
  return `${verdict(result.par)} ${marks}`;
}

function NextStep({ scene: { sight, viewer: { words } } }: { scene: Scene }): Html {
  if (sight.daily) return <a class="button primary" href="/daily">{words.daily.results}</a>;
  if (!sight.role.seated) return <a class="button primary" href="/">{words.site.again}</a>;
  const label = sight.rematchCalled
    ? words.result.joinRematch
    : sight.seats.length > 1
    ? words.result.rematch
    : words.result.again;
  return <Press action={`/games/${sight.id}/rematch`} class="button primary">{label}</Press>;
}
