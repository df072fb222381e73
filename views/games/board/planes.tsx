import { html } from "hono/html";
import { placeOf } from "@/game/layout.ts";
import { gameAddress, type GameProps } from "@/views/games/props.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Step, Steps } from "@/views/parts/step.tsx";
import { cardSides } from "./card.tsx";

interface TraysProps extends GameProps {
  /** Whether a press on a tray shows its plane. */
  pressable: boolean;
  /** The buttons of the plane on show. */
  buttons: Html[];
}

/** Renders every plane as a tray. Each keeps its id, so that a change of plane slides it. */
export function Trays({ pressable, buttons, ...props }: TraysProps): Html {
  const trays = Array.from({ length: props.view.layout.planes }, (_, at) => {
    const plane = at + 1;
    return plane === props.page.plane
      ? <div id={`tray-${plane}`} class="cards tray">{buttons}</div>
      : <OtherTray {...props} plane={plane} pressable={pressable} />;
  });
  return <>{trays}</>;
}

// The links in `Planes` do the same for a keyboard and a screen reader.
function OtherTray(
  { plane, pressable, ...props }: GameProps & { plane: number; pressable: boolean },
): Html {
  const { view, page } = props;
  const { perPlane } = view.layout;
  const cards = Array.from({ length: perPlane }, (_, slot) => {
    // deno-fmt-ignore
    return html`<span>${cardSides(props, (plane - 1) * perPlane + slot)}</span>`;
  });
  const side = plane < page.plane ? "before" : "after";
  const distance = ["near", "far"][Math.abs(plane - page.plane) - 1] ?? "farthest";
  const address = gameAddress(view, { plane });
  return (
    <div id={`tray-${plane}`} class={`cards tray ${side} ${distance}`} aria-hidden="true">
      {cards}
      {pressable && <a href={address} hx-get={address} tabindex={-1}></a>}
    </div>
  );
}

/** Renders the planes as a stack to press, with previous and next. */
export function Planes(props: GameProps): Html {
  const { view, page: { plane }, viewer: { t } } = props;
  const { planes } = view.layout;
  const towards = (other: number) => ({
    address: gameAddress(view, { plane: other }),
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
  const { view, page, viewer: { t } } = props;
  const address = gameAddress(view, { plane });
  const lit = view.open.some(({ card }) => placeOf(view.layout, card).plane === plane);
  const hinted = view.hints.some((card) => placeOf(view.layout, card).plane === plane);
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
