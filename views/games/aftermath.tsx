import { isArtDeck } from "../../decks/art.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { faceName, FaceView } from "../parts/face.tsx";
import { Press } from "../parts/post.tsx";
import { Panel } from "../parts/panel.tsx";
import { DataTable } from "../parts/table.tsx";
import type { EndingProps } from "./ending.tsx";
import { seatNames } from "./names.ts";

/** Draws what does not fit beside the board: every seat's figures, and an own deck's pairs. */
export function Aftermath(props: EndingProps): Html | null {
  const { sight, result } = props;
  const listsPairs = !isArtDeck(sight.options.deck) &&
    result.found.length + result.slipped.length > 0;
  if (sight.seats.length === 1 && !listsPairs) return null;
  return (
    <div class="page">
      {listsPairs && <PairsFound {...props} />}
      {sight.seats.length > 1 && <Standings {...props} />}
    </div>
  );
}

function Standings({ sight, viewer: { t }, result }: EndingProps): Html {
  const heads = (["player", "pairs", "turns", "run", "score"] as const).map((name) =>
    t(`figures.${name}`)
  );
  const rows = seatNames(sight, t).map((name, seat) => {
    const tally = result.tallies[seat];
    return [
      sight.seats[seat].left ? `${name} (${t("room.left")})` : name,
      tally.pairs,
      tally.turns,
      tally.run,
      tally.score,
    ];
  });
  return (
    <Panel title={t("game.scores")}>
      <DataTable class="numbers" heads={heads} rows={rows} />
    </Panel>
  );
}

function PairsFound({ sight, viewer: { t }, result }: EndingProps): Html {
  const items = result.found.map(({ pair, slipped }) => (
    <li>
      {pair[0].picture && <FaceView face={pair[0]} />}
      <span>
        {pair.filter((face, side) => side === 0 || !pair[0].picture && face.text).map((face) => (
          <bdi>{faceName(face, sight.options.deck, t)}</bdi>
        ))}
      </span>
      {slipped && <mark>{t("result.slipped")}</mark>}
    </li>
  ));
  return (
    <Panel title={t("result.pairsFound")}>
      {result.slipped.length > 0 && (
        <Press action={to.action(sight.id, "practice")}>
          {t("result.practise", { count: result.slipped.length })}
        </Press>
      )}
      <ul class="pairs">{items}</ul>
    </Panel>
  );
}
