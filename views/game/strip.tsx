import { isArtDeck } from "../../decks/art.ts";
import { placeOf } from "../../game/layout.ts";
import type { ShownCard, Sight } from "../../game/sight.ts";
import { faceName, FaceView } from "../parts/face.tsx";
import type { Html } from "../jsx.ts";
import type { Scene } from "./look.ts";
import { turnToTell } from "./status.tsx";

/** Tells whether open cards can lie on another plane, or hold more than a card has room for. */
export function needsStrip({ layout, options }: Sight): boolean {
  return layout.planes > 1 || !isArtDeck(options.deck);
}

/** Shows this turn's open cards beside the board, whole; the status speaks them. */
export function Strip({ scene }: { scene: Scene }): Html {
  const [first, second] = turnToTell(scene)?.cards ?? scene.sight.open;
  return (
    <div class={isArtDeck(scene.sight.options.deck) ? "strip" : "strip reader"} aria-hidden="true">
      <div>{first && <OpenCard scene={scene} shown={first} />}</div>
      <div>{second && <OpenCard scene={scene} shown={second} />}</div>
    </div>
  );
}

function OpenCard({ scene, shown }: { scene: Scene; shown: ShownCard }): Html {
  const { sight: { layout, options }, viewer: { words } } = scene;
  const { face, side, card } = shown;
  const name = faceName(face, options.deck, words);
  const length = name.length > 120 ? " longest" : name.length > 40 ? " long" : "";
  return (
    <div class={`open${side ? " back" : ""}${length}`}>
      {face.picture && <FaceView face={face} />}
      <p>
        <bdi>{name}</bdi>
        {layout.planes > 1 && <small>{words.planes.one(placeOf(layout, card).plane)}</small>}
      </p>
    </div>
  );
}
