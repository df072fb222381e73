import { placeOf } from "../../game/layout.ts";
import type { ReplayStep } from "../../game/replay.ts";
import { boardClass, Cards } from "../game/board.tsx";
import { Frame } from "../game/frame.tsx";
import type { Scene } from "../game/look.ts";
import { cardName, seatNames } from "../game/names.ts";
import { Tally } from "../game/scores.tsx";
import { needsStrip, Strip } from "../game/strip.tsx";
import type { Html } from "../jsx.ts";
import type { Viewer } from "../viewer.ts";
import { markText, Review, stepAddress } from "./review.tsx";

/** A step of a replay, and who looks at it. */
export interface ReplayProps {
  viewer: Viewer;
  step: ReplayStep;
}

/** Draws a finished game's replay, with its review below. */
export function ReplayPage({ viewer, step }: ReplayProps): Html {
  const { title } = viewer.words.replay;
  return (
    <Frame viewer={viewer} sight={step.sight} title={title} heading={title}>
      <ReplayFragment viewer={viewer} step={step} />
      <Review viewer={viewer} sight={step.sight} result={step.result} />
    </Frame>
  );
}

/** Draws one step: the board after a pick, and what was notable about it. */
export function ReplayFragment({ viewer, step }: ReplayProps): Html {
  const { sight, turn } = step;
  const { plane } = placeOf(sight.layout, sight.open.at(-1)?.card ?? 0);
  const scene = { viewer, sight, look: { plane } };
  return (
    <div id="game" class="replay">
      <div class="screen">
        <div class="hud">
          <Narration scene={scene} step={step} />
          <Tally scene={scene} bare />
        </div>
        <div class="stage">
          <div id="board" class={boardClass(scene)} data-plane={plane} data-turn={sight.turn}>
            <Cards scene={scene} hint={turn?.note?.mark === "slip" ? turn.note.card : undefined} />
          </div>
        </div>
        <div class="dock">
          {needsStrip(sight) && <Strip scene={scene} />}
          <Steps viewer={viewer} step={step} />
        </div>
      </div>
    </div>
  );
}

function Narration({ scene, step: { turn, move } }: { scene: Scene; step: ReplayStep }): Html {
  const { sight, viewer: { words } } = scene;
  const who = sight.seats.length > 1 && move > 0 && `${seatNames(sight, words)[sight.active]}: `;
  const verdict = turn && (turn.matched ? words.status.pair : words.status.noPair);
  return (
    <p id="status" role="status">
      {who}
      <span class="faces">{sight.open.map((shown) => `${cardName(sight, shown, words)}. `)}</span>
      <b>{turn?.note ? markText(sight, turn.note, words) : verdict}</b>
      {move === 0 && words.replay.beginning}
    </p>
  );
}

function Steps({ viewer: { words }, step: { sight, move, moves } }: ReplayProps): Html {
  const link = (id: "first" | "previous" | "next" | "last", to: number, shortcut?: string) => {
    const address = stepAddress(sight, Math.min(Math.max(to, 0), moves));
    return (
      <a
        id={id}
        class={`step ${id}`}
        href={address}
        hx-get={address}
        hx-replace-url="true"
        aria-label={words.replay[id]}
        aria-keyshortcuts={shortcut}
        aria-disabled={to < 0 || to > moves || to === move ? "true" : undefined}
      >
      </a>
    );
  };
  return (
    <nav class="steps" aria-label={words.replay.title}>
      {link("first", 0)}
      {link("previous", move - 1, "ArrowLeft")}
      <span>{words.replay.step(move, moves)}</span>
      {link("next", move + 1, "ArrowRight")}
      {link("last", moves)}
      <a class="more" href="#review">{words.replay.toReview}</a>
    </nav>
  );
}
