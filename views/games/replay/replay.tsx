import type { ReplayStep } from "@/features/games/replay.ts";
import { placeOf } from "@/game/layout.ts";
import { directionOf } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import { Cards } from "@/views/games/board/board.tsx";
import { OpenCards } from "@/views/games/board/open_cards.tsx";
import { boardClass, isDense } from "@/views/games/board/shape.ts";
import { BoardDocument, Screen } from "@/views/games/document.tsx";
import { FoundPairsReview } from "@/views/games/ending/found_pairs.tsx";
import { Meter } from "@/views/games/meter.tsx";
import { cardName, seatNames } from "@/views/games/names.ts";
import type { GameProps } from "@/views/games/props.ts";
import { Scores } from "@/views/games/scores.tsx";
import { Status } from "@/views/games/status.tsx";
import type { Html } from "@/views/html.ts";
import { Step, Steps } from "@/views/parts/step.tsx";
import { sentence } from "@/views/parts/text.ts";
import { scanScripts } from "@/views/scripts.ts";
import type { Viewer } from "@/views/viewer.ts";
import { markText, Review } from "./review.tsx";

/** A step of a replay, and who looks at it. */
export interface ReplayProps {
  viewer: Viewer;
  step: ReplayStep;
}

/** Renders a finished game's replay, with its review below. */
export function ReplayPage({ viewer, step }: ReplayProps): Html {
  const title = viewer.t("replay.title");
  return (
    <BoardDocument
      viewer={viewer}
      view={step.view}
      title={title}
      heading={title}
      scripts={["steps", ...scanScripts(viewer)]}
    >
      <ReplayFragment viewer={viewer} step={step} />
      {step.view.options.scoring
        ? <Review viewer={viewer} view={step.view} result={step.result} />
        : <FoundPairsReview viewer={viewer} view={step.view} result={step.result} />}
    </BoardDocument>
  );
}

/** Renders one step: the board after a pick, and what was notable about it. */
export function ReplayFragment({ viewer, step }: ReplayProps): Html {
  const { view, turn } = step;
  const { plane } = placeOf(
    view.layout,
    (view.open.at(-1) ?? view.last?.cards.at(-1))?.card ?? 0,
  );
  const props: GameProps = { viewer, view, page: { plane } };
  return (
    <div id="game" class="replay">
      <Screen view={view}>
        <div class="hud">
          {view.result ? <Status {...props} /> : <Narration viewer={viewer} step={step} />}
          <Meter {...props} bare />
        </div>
        <div class="stage">
          <div id="board" class={boardClass(props)} data-plane={plane} data-turn={view.turn}>
            <Cards
              {...props}
              replayed
              hint={turn?.note?.mark === "slip" ? turn.note.card : undefined}
            />
          </div>
        </div>
        <div class="dock">
          {isDense(view) && <OpenCards {...props} />}
          <Scores {...props} />
          <Moves viewer={viewer} step={step} />
        </div>
      </Screen>
    </div>
  );
}

function Narration({ viewer: { t }, step: { view, turn, move } }: ReplayProps): Html {
  const who = view.seats.length > 1 && move > 0 && `${seatNames(view, t)[view.active]}: `;
  const verdict = turn?.matched
    ? t("status.pair")
    : turn && view.options.scoring && t("status.noPair");
  return (
    <p id="status" role="status">
      {who}
      <span class="faces">
        {view.open.map((shown) => `${sentence(cardName(view, shown, t), t)} `)}
      </span>
      <b>{turn?.note ? markText(view, turn.note, t) : verdict}</b>
      {move === 0 && t("replay.beginning")}
    </p>
  );
}

function Moves({ viewer: { t }, step: { view, move, moves } }: ReplayProps): Html {
  const { scoring } = view.options;
  const towards = (other: number) => ({
    address: to.replay(view.id, other),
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
