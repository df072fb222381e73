import { presetOf } from "../../game/modes.ts";
import { Hidden } from "../parts/form.tsx";
import type { Html } from "../jsx.ts";
import { TurnField } from "./board.tsx";
import { gameAddress, type Scene } from "./look.ts";

// Sent this early, a tick reaches the server in time to be answered at the very moment.
const TICK_LEAD_MS = 200;

/** Draws what a player can press or type besides the cards. */
export function Controls({ scene }: { scene: Scene }): Html {
  const { sight: { role, phase, options }, look } = scene;
  const types = role.playing && presetOf(options.mode).labelled;
  const waits = phase === "preview" || options.pause === "manual";
  const button = role.playing && phase === "ready"
    ? <Start scene={scene} />
    : role.mayProceed && waits
    ? <Proceed scene={scene} />
    : look.whole && <WithoutScript scene={scene} />;
  return <div class="controls">{types && <Typing scene={scene} />}{button}</div>;
}

/** Has htmx ask for the board again when something is due; a new id makes it fire again. */
export function Tick({ scene }: { scene: Scene }): Html | null {
  const { id, role, dueIn, stamp } = scene.sight;
  if (!role.playing || dueIn === Infinity) return null;
  const plane = planeToKeep(scene);
  return (
    <i
      id={`tick-${stamp}-${dueIn}`}
      hx-post={`/games/${id}/ticks`}
      hx-vals={`stamp:${stamp}${plane ? ` plane:${plane}` : ""}`}
      hx-trigger={`load delay:${Math.max(1, dueIn - TICK_LEAD_MS)}ms`}
    >
    </i>
  );
}

/** Draws the button that does a tick's or an event's job when there is no script. */
export function WithoutScript({ scene }: { scene: Scene }): Html | null {
  const { sight, look, viewer: { words } } = scene;
  const { role, dueIn, onTheClock, stamp, options } = sight;
  if (!role.playing) {
    const address = gameAddress(sight, { plane: look.plane });
    return <a class="button without-script" href={address}>{words.room.refresh}</a>;
  }
  if (dueIn === Infinity && !options.online) return null;
  const due = dueIn < Infinity && !onTheClock;
  const typing = look.typing ? "on" : undefined;
  return (
    <form class="without-script" method="post" action={`/games/${sight.id}/ticks`}>
      <Hidden fields={{ stamp, plane: planeToKeep(scene), typing }} />
      <button type="submit" class="button" autofocus={due || !role.picks}>
        {due ? words.game.continue : words.room.refresh}
      </button>
    </form>
  );
}

function Start({ scene: { sight, look, viewer } }: { scene: Scene }): Html {
  const start = `/games/${sight.id}/start`;
  return (
    <form id="go" method="post" action={start} hx-post={start}>
      <Hidden fields={{ plane: look.plane }} />
      <button type="submit" id="start" class="button primary" autofocus>
        {viewer.words.game.start}
      </button>
    </form>
  );
}

function Proceed({ scene: { sight, look, viewer: { words } } }: { scene: Scene }): Html {
  const ticks = `/games/${sight.id}/ticks`;
  return (
    <form id="proceed" method="post" action={ticks} hx-post={ticks}>
      <Hidden fields={{ now: "on", plane: look.plane, typing: look.typing ? "on" : undefined }} />
      <button type="submit" id="continue" class="button primary" autofocus>
        {sight.phase === "preview" ? words.game.ready : words.game.continue}
      </button>
    </form>
  );
}

// Its own form, or Enter would press the first card; never morphed, so a swap keeps what is typed.
function Typing({ scene: { sight, look, viewer: { words } } }: { scene: Scene }): Html {
  const flips = `/games/${sight.id}/flips`;
  const focused = look.whole && look.typing && sight.phase !== "pause";
  return (
    <form id="typing" method="post" action={flips} hx-post={flips}>
      <TurnField sight={sight} />
      <Hidden fields={{ plane: look.plane }} />
      <input
        id="at"
        name="at"
        value={look.typed}
        aria-label={words.fields.at}
        placeholder={words.game.typeHere}
        autocomplete="off"
        enterkeyhint="send"
        autofocus={focused}
        hx-morph-skip
      />
      <button type="submit" class="button">{words.game.flip}</button>
    </form>
  );
}

// With no plane named, the answer follows the pick, which is how a computer's turn is watched.
function planeToKeep({ sight, look }: Scene): number | undefined {
  const follows = sight.seats[sight.active].computer && !sight.options.online;
  return sight.layout.planes === 1 || follows ? undefined : look.plane;
}
