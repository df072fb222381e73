import { placeOf } from "../../game/layout.ts";
import type { ReplayStep } from "../../game/review/replay.ts";
import { boardClass, Cards } from "../game/board.tsx";
import { Frame } from "../game/frame.tsx";
import type { Scene } from "../game/look.ts";
import { cardName, seatNames } from "../game/names.ts";
import { Meter } from "../game/scores.tsx";
import { Status } from "../game/status.tsx";
import { needsStrip, Strip } from "../game/strip.tsx";
import { Step } from "../parts/step.tsx";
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
  const { plane } = placeOf(
    sight.layout,
    (sight.open.at(-1) ?? sight.last?.cards.at(-1))?.card ?? 0,
  );
  const scene = { viewer, sight, look: { plane } };
  return (
    <div id="game" class="replay">
      <div class="screen">
        <div class="hud">
          {sight.result ? <Status scene={scene} /> : <Narration scene={scene} step={step} />}
          <Meter scene={scene} bare />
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

function Steps({ viewer: { words: { replay } }, step: { sight, move, moves } }: ReplayProps): Html {
  const towards = (to: number) => ({ address: stepAddress(sight, to), spent: to === move });
  const [previous, next] = [towards(Math.max(0, move - 1)), towards(Math.min(moves + 1, move + 1))];
  return (
    <nav class="steps" aria-label={replay.title}>
      <Step id="first" label={replay.first} {...towards(0)} />
      <Step id="previous" label={replay.previous} shortcut="ArrowLeft" {...previous} />
      <span>{move > moves ? replay.end : replay.step(move, moves)}</span>
      <Step id="next" label={replay.next} shortcut="ArrowRight" {...next} />
      <Step id="last" label={replay.last} {...towards(moves + 1)} />
      <a class="more" href="#review">{replay.toReview}</a>
    </nav>
  );
}
