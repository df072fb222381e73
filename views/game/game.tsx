import type { Sight } from "../../game/sight.ts";
import { Alert } from "../parts/form.tsx";
import { tabTitle } from "../parts/page.tsx";
import type { Html } from "../jsx.ts";
import { Aftermath } from "./aftermath.tsx";
import { Board } from "./board.tsx";
import { Celebration, isCheered } from "./celebration.tsx";
import { Controls, Tick } from "./controls.tsx";
import { Ending } from "./ending.tsx";
import { Frame } from "./frame.tsx";
import { Lobby } from "./lobby.tsx";
import type { Scene } from "./look.ts";
import { GameMenu } from "./menu.tsx";
import { gameName } from "./names.ts";
import { Planes } from "./planes.tsx";
import { Meter } from "./scores.tsx";
import { Status, whoseTurn } from "./status.tsx";
import { needsStrip, Strip } from "./strip.tsx";

/** Draws a game's whole page. */
export function GamePage({ viewer, sight, look }: Scene): Html {
  const scene = { viewer, sight, look: { ...look, whole: true } };
  const heading = gameName(sight, viewer.words);
  return (
    <Frame {...scene} title={titleOf(scene)} heading={heading} menu={<GameMenu scene={scene} />}>
      <Game scene={scene} />
    </Frame>
  );
}

/** Draws the part of the page that an action or an event replaces. */
export function GameFragment(scene: Scene): Html {
  const title = scene.sight.options.online && <title>{tabTitle(titleOf(scene))}</title>;
  return (
    <>
      {title}
      <Game scene={scene} />
    </>
  );
}

function Game({ scene }: { scene: Scene }): Html {
  const { sight, look } = scene;
  const { result } = sight;
  const seated = sight.options.online && sight.role.playing && !result && "";
  const waiting = sight.phase === "waiting";
  return (
    <div
      id="game"
      data-stamp={sight.stamp}
      data-cue={cueOf(sight)}
      data-events={eventsOf(scene)}
      data-seated={seated}
    >
      <div class={waiting ? "screen waiting" : "screen"}>
        <div class="hud">
          <Status scene={scene} />
          {!waiting && <Meter scene={scene} />}
        </div>
        <div class="stage">
          <Board scene={scene} />
        </div>
        {waiting ? <Lobby scene={scene} /> : <Dock scene={scene} />}
        {look.problem && <Alert problem={look.problem} />}
        {result && <Celebration sight={sight} result={result} />}
      </div>
      {result && <Aftermath scene={scene} result={result} />}
      <Tick scene={scene} />
    </div>
  );
}

function Dock({ scene }: { scene: Scene }): Html {
  const { sight } = scene;
  return (
    <div class="dock">
      {sight.layout.planes > 1 && <Planes scene={scene} />}
      {!sight.result && needsStrip(sight) && <Strip scene={scene} />}
      {sight.result ? <Ending scene={scene} result={sight.result} /> : <Controls scene={scene} />}
    </div>
  );
}

function titleOf(scene: Scene): string {
  const { sight, viewer: { words } } = scene;
  const inTurn = sight.phase === "first" || sight.phase === "second" || sight.phase === "pause";
  return sight.options.online && inTurn ? whoseTurn(scene) : gameName(sight, words);
}

// A finished room is still followed, for the news of a rematch.
function eventsOf({ sight, look }: Scene): string | undefined {
  const live = sight.options.online || (!sight.role.playing && !sight.result);
  return live ? `/games/${sight.id}/events?plane=${look.plane}` : undefined;
}

function cueOf(sight: Sight): string | undefined {
  if (sight.result) return isCheered(sight, sight.result) ? "win" : "miss";
  if (sight.phase === "pause") return sight.last?.matched ? "match" : "miss";
  return sight.phase === "second" ? "flip" : undefined;
}
