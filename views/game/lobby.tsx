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
        {role.host && (
          <Press action={`/games/${id}/start`} class="button primary">{words.room.start}</Press>
        )}
        {look.whole && <WithoutScript scene={scene} />}
      </div>
    </section>
  );
}

function NameForm({ scene: { sight, look, viewer: { words } } }: { scene: Scene }): Html {
  const { maySit } = sight.role;
  return (
    <form id="sit" class="inline" method="post" action={`/games/${sight.id}/seats`}>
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
