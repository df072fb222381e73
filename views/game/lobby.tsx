import { roomCode } from "../../game/game.ts";
import { Press } from "../parts/form.tsx";
import { Share } from "../parts/share.tsx";
import type { Html } from "../jsx.ts";
import { WithoutScript } from "./controls.tsx";
import type { Scene } from "./look.ts";
import { Scores } from "./scores.tsx";

/** Draws a room that is waiting: how to invite others, who has come, and a seat to take. */
export function Lobby({ scene }: { scene: Scene }): Html {
  const { sight: { id, role }, look, viewer } = scene;
  const { words } = viewer;
  return (
    <section class="lobby panel">
      {role.playing && (
        <div>
          <h2>{words.room.invite}</h2>
          <Share viewer={viewer} path={`/r/${roomCode(id)}`} />
        </div>
      )}
      <div>
        <h2>{role.maySit ? words.room.join : words.room.who}</h2>
        {(role.maySit || role.playing) && <NameForm scene={scene} />}
        <Scores scene={scene} />
        {role.playing && <Opening scene={scene} />}
        {look.whole && <WithoutScript scene={scene} />}
      </div>
    </section>
  );
}

function Opening({ scene: { sight, viewer: { words } } }: { scene: Scene }): Html {
  if (!sight.role.host) return <small>{words.room.hostStarts}</small>;
  const kind = sight.seats.filter((seat) => !seat.free).length > 1 ? "button primary" : "button";
  return (
    <Press action={`/games/${sight.id}/start`} class={`${kind} wide`}>{words.room.start}</Press>
  );
}

// A seated player's name is saved as it is typed, since the room may start at any moment.
function NameForm({ scene: { sight, look, viewer: { words } } }: { scene: Scene }): Html {
  const { maySit } = sight.role;
  const seats = `/games/${sight.id}/seats`;
  return (
    <form
      id="sit"
      class="inline"
      method="post"
      action={seats}
      hx-post={maySit ? undefined : seats}
      hx-trigger="input delay:250ms, submit"
    >
      <input
        id="name"
        name="name"
        value={look.typed ?? sight.seats.find((seat) => seat.mine)?.name}
        aria-label={words.fields.name}
        placeholder={words.fields.name}
        autocomplete="nickname"
        autofocus={look.whole && maySit}
        hx-morph-skip
      />
      <button type="submit" class={maySit ? "button primary" : "button"}>
        {maySit ? words.room.sit : words.site.save}
      </button>
    </form>
  );
}
