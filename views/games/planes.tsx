import { placeOf } from "../../game/layout.ts";
import type { Html } from "../html.ts";
import { Art } from "../parts/art.tsx";
import { Step, Steps } from "../parts/step.tsx";
import { gameAddress, type GameProps } from "./props.ts";

/** Draws the planes as a stack to press, with previous and next. */
export function Planes(props: GameProps): Html {
  const { sight, page: { plane }, viewer: { t } } = props;
  const { planes } = sight.layout;
  const towards = (other: number) => ({
    address: gameAddress(sight, { plane: other }),
    spent: other === plane,
  });
  const [previous, next] = [towards(Math.max(1, plane - 1)), towards(Math.min(planes, plane + 1))];
  const stack = Array.from({ length: planes }, (_, at) => <Layer {...props} plane={at + 1} />);
  return (
    <Steps
      class="planes"
      label={t("planes.label")}
      field="plane"
      at={plane}
      first={1}
      last={planes}
    >
      <Step id="previous" label={t("planes.previous")} shortcut="PageUp" {...previous} />
      <span aria-live="polite">{t("planes.of", { plane, planes })}</span>
      <Step id="next" label={t("planes.next")} shortcut="PageDown" {...next} />
      <div class="stack">{stack}</div>
    </Steps>
  );
}

function Layer({ plane, ...props }: GameProps & { plane: number }): Html {
  const { sight, page, viewer: { t } } = props;
  const address = gameAddress(sight, { plane });
  const lit = sight.open.some(({ card }) => placeOf(sight.layout, card).plane === plane);
  const hinted = sight.hints.some((card) => placeOf(sight.layout, card).plane === plane);
  return (
    <a
      id={`plane-${plane}`}
      class={lit ? "lit" : undefined}
      href={address}
      hx-get={address}
      aria-label={lit ? t("planes.withOpenCard", { plane }) : t("planes.one", { plane })}
      aria-current={plane === page.plane ? "true" : undefined}
    >
      {plane}
      {hinted && plane !== page.plane && <Art name="hand" class="hand" />}
    </a>
  );
}
