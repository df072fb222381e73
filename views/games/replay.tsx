import { placeOf } from "../../game/layout.ts";
import type { ReplayStep } from "../../game/review/replay.ts";
import { directionOf } from "../../locales/locales.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Step, Steps } from "../parts/step.tsx";
import { sentence } from "../parts/text.ts";
import { scanScripts } from "../scripts.ts";
import type { Viewer } from "../viewer.ts";
import { Cards } from "./board.tsx";
import { BoardDocument } from "./document.tsx";
import { Keepsake } from "./keepsake.tsx";
import { cardName, seatNames } from "./names.ts";
import type { GameProps } from "./props.ts";
import { markText, Review } from "./review.tsx";
import { Meter } from "./meter.tsx";
import { Scores } from "./scores.tsx";
import { Screen } from "./screen.tsx";
import { boardClass, isDense } from "./shape.ts";
import { Status } from "./status.tsx";
import { Strip } from "./strip.tsx";

/** A step of a replay, and who looks at it. */
export interface ReplayProps {
  viewer: Viewer;
  step: ReplayStep;
}

/** Draws a finished game's replay, with its review below. */
export function ReplayPage({ viewer, step }: ReplayProps): Html {
  const title = viewer.t("replay.title");
  return (
    <BoardDocument
      viewer={viewer}
      sight={step.sight}
      title={title}
      heading={title}
      scripts={["steps", ...scanScripts(viewer)]}
    >
      <ReplayFragment viewer={viewer} step={step} />
      {step.sight.options.scoring
        ? <Review viewer={viewer} sight={step.sight} result={step.result} />
        : <Keepsake viewer={viewer} sight={step.sight} result={step.result} />}
    </BoardDocument>
  );
}

/** Draws one step: the board after a pick, and what was notable about it. */
export function ReplayFragment({ viewer, step }: ReplayProps): Html {
  const { sight, turn } = step;
  const { plane } = placeOf(
    sight.layout,
    (sight.open.at(-1) ?? sight.last?.cards.at(-1))?.card ?? 0,
  );
  const props: GameProps = { viewer, sight, page: { plane } };
  return (
    <div id="game" class="replay">
      <Screen sight={sight}>
        <div class="hud">
          {sight.result ? <Status {...props} /> : <Narration viewer={viewer} step={step} />}
          <Meter {...props} bare />
        </div>
        <div class="stage">
          <div id="board" class={boardClass(props)} data-plane={plane} data-turn={sight.turn}>
            <Cards
              {...props}
              replayed
              hint={turn?.note?.mark === "slip" ? turn.note.card : undefined}
            />
          </div>
        </div>
        <div class="dock">
          {isDense(sight) && <Strip {...props} />}
          <Scores {...props} />
          <Moves viewer={viewer} step={step} />
        </div>
      </Screen>
    </div>
  );
}

function Narration({ viewer: { t }, step: { sight, turn, move } }: ReplayProps): Html {
  const who = sight.seats.length > 1 && move > 0 && `${seatNames(sight, t)[sight.active]}: `;
  const verdict = turn?.matched
    ? t("status.pair")
    : turn && sight.options.scoring && t("status.noPair");
  return (
    <p id="status" role="status">
      {who}
      <span class="faces">
        {sight.open.map((shown) => `${sentence(cardName(sight, shown, t), t)} `)}
      </span>
      <b>{turn?.note ? markText(sight, turn.note, t) : verdict}</b>
      {move === 0 && t("replay.beginning")}
    </p>
  );
}

function Moves({ viewer: { t }, step: { sight, move, moves } }: ReplayProps): Html {
  const { scoring } = sight.options;
  const towards = (other: number) => ({
    address: to.replay(sight.id, other),
    spent: other === move,
  });
  const [previous, next] = [towards(Math.max(0, move - 1)), towards(Math.min(moves + 1, move + 1))];
  const arrows = ["ArrowLeft", "ArrowRight"];
  const [back, on] = directionOf(t.language) === "rtl" ? arrows.reverse() : arrows;
  return (
    <Steps
      class="steps"
      label={t("replay.title")}
      field="move"
      at={move}
      first={0}
      last={moves + 1}
    >
      <Step id="first" label={t("replay.first")} {...towards(0)} />
      <Step id="previous" label={t("replay.previous")} shortcut={back} {...previous} />
      <span>{move > moves ? t("replay.end") : scoring && t("replay.step", { move, moves })}</span>
      <Step id="next" label={t("replay.next")} shortcut={on} {...next} />
      <Step id="last" label={t("replay.last")} {...towards(moves + 1)} />
      <a class="more" href="#review">{t(scoring ? "replay.toReview" : "result.pairsFound")}</a>
    </Steps>
  );
}
