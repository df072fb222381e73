import { dealsTwins } from "@/decks/art.ts";
import type { Face, Pair } from "@/game/game.ts";
import { to } from "@/views/addresses.ts";
import type { EndingProps } from "@/views/games/props.ts";
import type { Html } from "@/views/html.ts";
import { faceName, FaceView } from "@/views/parts/face.tsx";
import { Panel } from "@/views/parts/panel.tsx";

/** Lists the pairs below a finished table, unless they are built-in twins. */
export function FoundPairs(props: EndingProps): Html | null {
  const { view, result } = props;
  if (dealsTwins(view.options) || result.found.length + result.slipped.length === 0) {
    return null;
  }
  return (
    <div class="page">
      <PairsFound {...props} />
    </div>
  );
}

function PairsFound({ view, viewer: { t }, result }: EndingProps): Html {
  const items = result.found.map(({ pair, slipped }) => (
    <li>
      {pair.map(({ picture }) => picture && <FaceView face={{ picture }} />)}
      <span>
        {toName(pair).map((face) => <bdi>{faceName(face, view.options.deck, t)}</bdi>)}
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

/** Renders what stands in for the review of a game without scores: the pairs that were found. */
export function FoundPairsReview({ viewer: { t }, view, result }: Omit<EndingProps, "page">): Html {
  const pairs = result.found.map(({ pair }) => (
    <li>
      {pair.map(({ picture }) => picture && <FaceView face={{ picture }} />)}
      {toName(pair).map((face) => <bdi>{faceName(face, view.options.deck, t)}</bdi>)}
    </li>
  ));
  return (
    <div id="review" class="page">
      {pairs.length > 0 && (
        <Panel title={t("result.pairsFound")} art="tulip">
          <ul class="found-list">{pairs}</ul>
        </Panel>
      )}
      <a class="button primary large" href={to.game(view.id)}>{t("replay.back")}</a>
    </div>
  );
}
