import { isArtDeck } from "../../decks/art.ts";
import { faceName, FaceView } from "../parts/face.tsx";
import { Press } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import { DataTable } from "../parts/table.tsx";
import type { Html } from "../jsx.ts";
import type { EndingProps } from "./ending.tsx";
import { seatNames } from "./names.ts";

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

function Standings({ scene: { sight, viewer: { words } }, result }: EndingProps): Html {
  const { player, pairs, turns, run, score } = words.figures;
  const rows = seatNames(sight, words).map((name, seat) => {
    const tally = result.tallies[seat];
    return [name, tally.pairs, tally.turns, tally.run, tally.score];
  });
  return (
    <Panel title={words.game.scores}>
      <DataTable class="numbers" heads={[player, pairs, turns, run, score]} rows={rows} />
    </Panel>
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
    <Panel title={words.result.pairsFound}>
      {result.slipped.length > 0 && (
        <Press action={`/games/${sight.id}/practice`}>
          {words.result.practise(result.slipped.length)}
        </Press>
      )}
      <ul class="pairs">{items}</ul>
    </Panel>
  );
}
