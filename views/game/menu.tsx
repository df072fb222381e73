import { Hidden, Press } from "../parts/form.tsx";
import type { Html } from "../jsx.ts";
import type { SWITCHES } from "../viewer.ts";
import type { Scene } from "./look.ts";

/** Draws the menu's entries for a game: its switches, and giving up. */
export function GameMenu({ scene }: { scene: Scene }): Html {
  const { sight, viewer: { words } } = scene;
  return (
    <>
      <Toggle scene={scene} name="sound" />
      {sight.layout.planes > 1 && <Toggle scene={scene} name="places" />}
      {sight.seats.length > 1 && <Toggle scene={scene} name="claims" />}
      {sight.role.playing && !sight.result && (
        <details class="resign">
          <summary>{sight.options.online ? words.room.leave : words.game.giveUp}</summary>
          <Press action={`/games/${sight.id}/resignation`} class="danger">
            {words.game.really}
          </Press>
        </details>
      )}
      <hr />
    </>
  );
}

function Toggle({ scene, name }: { scene: Scene; name: typeof SWITCHES[number] }): Html {
  const { words, preferences } = scene.viewer;
  return (
    <form method="post" action="/preferences">
      <Hidden fields={{ [name]: preferences[name] ? "off" : "on" }} />
      <button type="submit" role="switch" aria-checked={String(preferences[name])}>
        {words.preferences[name]}
      </button>
    </form>
  );
}
