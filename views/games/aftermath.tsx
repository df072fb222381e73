import { dealsTwins } from "../../decks/art.ts";
import type { Face, Pair } from "../../game/game.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { faceName, FaceView } from "../parts/face.tsx";
import { Press } from "../parts/post.tsx";
import { Panel } from "../parts/panel.tsx";
import type { EndingProps } from "./props.ts";

/** Lists the pairs below a finished table, unless they are built-in twins, and offers to practise the slips. */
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
      {pair[0].picture && <FaceView face={pair[0]} />}
      <span>
        {toName(pair).map((face) => <bdi>{faceName(face, sight.options.deck, t)}</bdi>)}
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

function toName(pair: Pair): Face[] {
  const texts = pair.filter(({ text }) => text);
  return texts.length === 0 ? [pair[0]] : pair[0].picture ? texts.slice(0, 1) : texts;
}
