import { presetOf } from "@/game/modes.ts";
import type { Options } from "@/game/options.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Form, Hidden } from "@/views/parts/form.tsx";
import { PickFields } from "./board/board.tsx";
import { gameAddress, type GameProps } from "./props.ts";

// A tick is sent this long before it is due, so that it reaches the server in time to be answered
// punctually.
const TICK_LEAD_MS = 200;

// A tick that the store could not serve leaves the board as it was, and must be sent again.
const TICK_AGAIN_MS = 2500;

/** Renders what a player can press or type besides the cards. */
export function Controls(props: GameProps): Html {
  const { role, phase, options, onBreak } = props.view;
  const { labelled } = presetOf(options.mode);
  // Their space is reserved from the start, so that no card moves when a button appears.
  const kept = labelled || waitsForAPress(options) || options.preview !== 0;
  const types = role.playing && labelled && !["ready", "preview", "over"].includes(phase);
  return (
    <div class={kept ? "controls kept" : "controls"}>
      {!onBreak && types && <Typing {...props} />}
      {!onBreak && <WayOn {...props} />}
    </div>
  );
}

/** Makes the whole table press Continue, in a pause of a relaxed game. */
export function AnyTap({ view: { options, phase, role } }: GameProps): Html | null {
  if (!options.relaxed || phase !== "pause" || !role.mayProceed) return null;
  return (
    <button type="submit" form="proceed" class="any-tap" tabindex={-1} aria-hidden="true"></button>
  );
}

/** Has htmx ask for the board again when something is due; a new id makes it fire again. */
export function Tick(props: GameProps): Html | null {
  const { id, role, dueIn, stamp } = props.view;
  if (!role.playing || dueIn === Infinity) return null;
  const plane = planeToKeep(props);
  return (
    <i
      id={`tick-${stamp}-${dueIn}`}
      hx-post={to.action(id, "ticks")}
      hx-vals={`stamp:${stamp}${plane ? ` plane:${plane}` : ""}`}
      hx-trigger={`load delay:${Math.max(1, dueIn - TICK_LEAD_MS)}ms, every ${
        dueIn + TICK_AGAIN_MS
      }ms`}
    >
    </i>
  );
}

/** Renders the button that does a tick's or an event's job when there is no script. */
export function WithoutScript(props: GameProps): Html | null {
  const { view, page, viewer: { t } } = props;
  const { role, dueIn, onTheClock, stamp, options } = view;
  if (!role.playing) return <Refresh {...props} />;
  if (dueIn === Infinity && !options.online) return null;
  const due = dueIn < Infinity && !onTheClock;
  const typing = page.typing ? "on" : undefined;
  return (
    <Form
      class="without-script"
      action={to.action(view.id, "ticks")}
      fields={{ stamp, plane: planeToKeep(props), typing }}
    >
      <button type="submit" class="button" autofocus={due || !role.picks}>
        {due ? t("game.continue") : t("room.refresh")}
      </button>
    </Form>
  );
}

/** Renders the link that shows a game afresh when there is no script. */
export function Refresh({ view, page: { plane }, viewer: { t } }: GameProps): Html {
  return (
    <a class="button without-script" href={gameAddress(view, { plane })}>{t("room.refresh")}</a>
  );
}

function WayOn(props: GameProps): Html | null {
  const { view: { role, phase, options }, page } = props;
  if (role.playing && phase === "ready") return <Start {...props} />;
  if (role.mayProceed && (phase === "preview" || waitsForAPress(options))) {
    return <Proceed {...props} />;
  }
  return page.whole && phase !== "over" ? <WithoutScript {...props} /> : null;
}

function waitsForAPress({ pause, relaxed }: Options): boolean {
  return pause === "manual" || relaxed;
}

function Start({ view, page, viewer }: GameProps): Html {
  const start = to.action(view.id, "start");
  return (
    <Form id="go" action={start} fields={{ plane: page.plane }}>
      <button type="submit" id="start" class="button primary" autofocus>
        {viewer.t("game.start")}
      </button>
    </Form>
  );
}

function Proceed({ view, page, viewer: { t } }: GameProps): Html {
  const ticks = to.action(view.id, "ticks");
  return (
    <Form
      id="proceed"
      action={ticks}
      fields={{
        now: "on",
        since: view.picks,
        plane: page.plane,
        typing: page.typing ? "on" : undefined,
      }}
    >
      <button type="submit" id="continue" class="button primary" autofocus>
        {view.phase === "preview" ? t("game.ready") : t("game.continue")}
      </button>
    </Form>
  );
}

// A separate form, or Enter would press the first card. It is never morphed, so a swap keeps what
// is typed.
function Typing({ view, page, viewer: { t } }: GameProps): Html {
  const flips = to.action(view.id, "flips");
  const focused = page.whole && page.typing && view.phase !== "pause";
  return (
    <form id="typing" method="post" action={flips}>
      <PickFields view={view} />
      <Hidden fields={{ plane: page.plane }} />
      <input
        id="at"
        name="at"
        value={page.typed}
        aria-label={t("fields.at")}
        placeholder={t("game.typeHere")}
        autocomplete="off"
        enterkeyhint="send"
        autofocus={focused}
        hx-morph-skip=""
      />
      <button type="submit" class="button">{t("game.flip")}</button>
    </form>
  );
}

// With no plane named, the answer follows the pick, which is how a computer's turn is watched.
function planeToKeep({ view, page }: GameProps): number | undefined {
  const follows = view.seats[view.active].computer && !view.options.online;
  return view.layout.planes === 1 || follows ? undefined : page.plane;
}
