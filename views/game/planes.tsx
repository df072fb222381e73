import { placeOf } from "../../game/layout.ts";
import type { Html } from "../jsx.ts";
import { gameAddress, type Scene } from "./look.ts";

interface LinkProps {
  scene: Scene;
  id: string;
  plane: number;
  label: string;
  shortcut?: string;
  class?: string;
  children?: number;
}

/** Draws the planes as a stack to press, with previous and next. */
export function Planes({ scene }: { scene: Scene }): Html {
  const { sight: { layout, open }, look: { plane }, viewer: { words } } = scene;
  const withOpenCards = open.map(({ card }) => placeOf(layout, card).plane);
  const stack = Array.from({ length: layout.planes }, (_, index) => index + 1).map((each) => {
    const lit = withOpenCards.includes(each);
    const label = lit ? words.planes.withOpenCard(each) : words.planes.one(each);
    const link = { scene, id: `plane-${each}`, plane: each, label, class: lit ? "lit" : undefined };
    return <PlaneLink {...link}>{each}</PlaneLink>;
  });
  const [previous, next] = [Math.max(1, plane - 1), Math.min(layout.planes, plane + 1)];
  return (
    <nav class="planes" aria-label={words.planes.label}>
      <PlaneLink
        scene={scene}
        id="previous"
        plane={previous}
        label={words.planes.previous}
        shortcut="PageUp"
      />
      <span aria-live="polite">{words.planes.of(plane, layout.planes)}</span>
      <PlaneLink
        scene={scene}
        id="next"
        plane={next}
        label={words.planes.next}
        shortcut="PageDown"
      />
      <div class="stack">{stack}</div>
    </nav>
  );
}

function PlaneLink({ scene, id, plane, label, shortcut, ...rest }: LinkProps): Html {
  const address = gameAddress(scene.sight, { plane });
  const here = plane === scene.look.plane ? "true" : undefined;
  return (
    <a
      id={id}
      class={shortcut ? `step ${id}` : rest.class}
      href={address}
      hx-get={address}
      hx-replace-url="true"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={shortcut && here}
      aria-current={shortcut ? undefined : here}
    >
      {rest.children}
    </a>
  );
}
