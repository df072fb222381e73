import { dealsTwins } from "../../decks/art.ts";
import type { Face, Pair } from "../../game/game.ts";
import type { Html } from "../html.ts";
import { faceName, FaceView } from "../parts/face.tsx";
import { Panel } from "../parts/panel.tsx";
import type { EndingProps } from "./props.ts";

/** Lists the pairs below a finished table, unless they are built-in twins. */
export function Aftermath(props: EndingProps): Html | null {
  const { sight, result } = props;
  if (dealsTwins(sight.options) || result.found.length + result.slipped.length === 0) {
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
      {pair.map(({ picture }) => picture && <FaceView face={{ picture }} />)}
      <span>
        {toName(pair).map((face) => <bdi>{faceName(face, sight.options.deck, t)}</bdi>)}
      </span>
      {slipped && <mark>{t("result.slipped")}</mark>}
    </li>
  ));
  return (
    <Panel title={t("result.pairsFound")}>
      <ul class="pairs">{items}</ul>
    </Panel>
  );
}

function toName(pair: Pair): Face[] {
  const named = pair.filter(({ text }, side) => text && (side === 0 || text !== pair[0].text));
  return named.length > 0 ? named : [pair[0]];
}
