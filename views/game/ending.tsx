import { isArtDeck } from "../../decks/art.ts";
import type { Result } from "../../game/result.ts";
import type { Sight } from "../../game/sight.ts";
import { faceName, FaceView } from "../parts/face.tsx";
import { Press } from "../parts/form.tsx";
import { Figures, stopwatch, Table } from "../parts/table.tsx";
import type { Html } from "../jsx.ts";
import type { Scene } from "./look.ts";
import { seatNames } from "./names.ts";

interface EndingProps {
  scene: Scene;
  result: Result;
}

const CONFETTI = Array.from({ length: 70 }, () => <i></i>);

/** Draws a finished game's figures, one line about it, and the next step. */
export function Ending({ scene, result }: EndingProps): Html {
  const { sight, viewer: { words } } = scene;
  const tally = result.tallies[featuredSeat(sight, result)];
  const figures: [string, string | number][] = [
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
        <a class="button" href={`/games/${sight.id}/replay`}>{words.replay.title}</a>
      </div>
    </div>
  );
}

/** Draws what does not fit beside the board: every seat's figures, and an own deck's pairs. */
export function Aftermath({ scene, result }: EndingProps): Html | null {
  const { sight } = scene;
  const listsPairs = !isArtDeck(sight.options.deck) &&
    result.found.length + result.slipped.length > 0;
  if (sight.seats.length === 1 && !listsPairs) return null;
  return (
    <div class="page">
      {listsPairs && <PairsFound scene={scene} result={result} />}
      {sight.seats.length > 1 && <Standings scene={scene} result={result} />}
    </div>
  );
}

/** Throws confetti, unless nobody won or the viewer played and lost. */
export function Celebration({ sight, result }: { sight: Sight; result: Result }): Html | null {
  return isCheered(sight, result) ? <div class="confetti">{CONFETTI}</div> : null;
}

/** Tells whether the viewer has something to celebrate. */
export function isCheered({ seats, role }: Sight, { winners }: Result): boolean {
  return winners.some((seat) => seats[seat].mine || !role.seated);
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

function Standings({ scene: { sight, viewer: { words } }, result }: EndingProps): Html {
  const { player, pairs, turns, run, score } = words.figures;
  const rows = seatNames(sight, words).map((name, seat) => {
    const tally = result.tallies[seat];
    return [name, tally.pairs, tally.turns, tally.run, tally.score];
  });
  return (
    <section class="panel">
      <h2>{words.game.scores}</h2>
      <Table class="numbers" heads={[player, pairs, turns, run, score]} rows={rows} />
    </section>
  );
}

function PairsFound({ scene: { sight, viewer: { words } }, result }: EndingProps): Html {
  const items = result.found.map(({ pair, slipped }) => (
    <li>
      {pair[0].picture && <FaceView face={pair[0]} />}
      <span>
        {pair.filter((face, side) => side === 0 || !pair[0].picture && face.text).map((face) => (
          <bdi>{faceName(face, sight.options.deck, words)}</bdi>
        ))}
      </span>
      {slipped && <mark>{words.result.slipped}</mark>}
    </li>
  ));
  return (
    <section class="panel">
      <h2>{words.result.pairsFound}</h2>
      {sight.role.seated && result.slipped.length > 0 && (
        <Press action={`/games/${sight.id}/practice`}>
          {words.result.practise(result.slipped.length)}
        </Press>
      )}
      <ul class="pairs">{items}</ul>
    </section>
  );
}
