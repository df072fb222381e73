import { isArtDeck } from "../../decks/art.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { faceName, FaceView } from "../parts/face.tsx";
import { Press } from "../parts/post.tsx";
import { Panel } from "../parts/panel.tsx";
import type { EndingProps } from "./props.ts";

/** Lists an own deck's pairs below the table once it is over, and offers to practise the slips. */
export function Aftermath(props: EndingProps): Html | null {
  const { sight, result } = props;
  if (isArtDeck(sight.options.deck) || result.found.length + result.slipped.length === 0) {
    return null;
  }
  return (
    <div class="page">
      <PairsFound {...props} />
    </div>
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
