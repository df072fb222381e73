import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { faceName, FaceView } from "../parts/face.tsx";
import { Panel } from "../parts/panel.tsx";
import type { EndingProps } from "./props.ts";

/** Draws what stands in for the review of a game without scores: the pairs that were found. */
export function Keepsake({ viewer: { t }, sight, result }: Omit<EndingProps, "page">): Html {
  const pairs = result.found.map(({ pair: [face] }) => (
    <li>
      {face.picture && <FaceView face={{ picture: face.picture }} />}
      <bdi>{faceName(face, sight.options.deck, t)}</bdi>
    </li>
  ));
  return (
    <div id="review" class="page">
      {pairs.length > 0 && (
        <Panel title={t("result.pairsFound")} art="tulip">
          <ul class="keepsakes">{pairs}</ul>
        </Panel>
      )}
      <a class="button primary large" href={to.game(sight.id)}>{t("replay.back")}</a>
    </div>
  );
}
