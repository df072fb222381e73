import { placeOf } from "../../game/layout.ts";
import { Step } from "../parts/step.tsx";
import type { Html } from "../jsx.ts";
import { gameAddress, type Scene } from "./look.ts";

/** Draws the planes as a stack to press, with previous and next. */
export function Planes({ scene }: { scene: Scene }): Html {
  const { sight, look: { plane }, viewer: { words } } = scene;
  const { planes } = sight.layout;
  const towards = (to: number) => ({
    address: gameAddress(sight, { plane: to }),
    spent: to === plane,
  });
  const [previous, next] = [towards(Math.max(1, plane - 1)), towards(Math.min(planes, plane + 1))];
  const stack = Array.from({ length: planes }, (_, at) => <Layer scene={scene} plane={at + 1} />);
  return (
    <nav class="planes" aria-label={words.planes.label}>
      <Step id="previous" label={words.planes.previous} shortcut="PageUp" {...previous} />
      <span aria-live="polite">{words.planes.of(plane, planes)}</span>
      <Step id="next" label={words.planes.next} shortcut="PageDown" {...next} />
      <div class="stack">{stack}</div>
    </nav>
  );
}

function Layer({ scene, plane }: { scene: Scene; plane: number }): Html {
  const { sight, look, viewer: { words } } = scene;
  const address = gameAddress(sight, { plane });
  const lit = sight.open.some(({ card }) => placeOf(sight.layout, card).plane === plane);
  return (
    <a
      id={`plane-${plane}`}
      class={lit ? "lit" : undefined}
      href={address}
      hx-get={address}
      hx-replace-url="true"
      aria-label={lit ? words.planes.withOpenCard(plane) : words.planes.one(plane)}
      aria-current={plane === look.plane ? "true" : undefined}
    >
      {plane}
    </a>
  );
}
