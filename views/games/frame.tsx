import { dealsTwins, isArtDeck } from "../../decks/art.ts";
import { isTailored, presetOf } from "../../game/modes.ts";
import type { Sight } from "../../game/sight.ts";
import { to } from "../addresses.ts";
import type { Child, Html } from "../html.ts";
import { landOf } from "../journey/lands.ts";
import { Bar } from "../parts/bar.tsx";
import { classes } from "../parts/classes.ts";
import { Document } from "../parts/page.tsx";
import { BOARD_SCRIPTS, type ScriptName } from "../scripts.ts";
import type { Viewer } from "../viewer.ts";
import { LockedBar } from "./locked_bar.tsx";
import { isDense } from "./shape.ts";
import { needsStrip } from "./strip.tsx";

interface FrameProps {
  viewer: Viewer;
  sight: Sight;
  title: string;
  heading: string;
  scripts: ScriptName[];
  menu?: Child;
  children: Child;
}

/** Draws the page round a board, whose requests all morph `#game`. */
export function Frame(
  { viewer, sight, title, heading, scripts, menu, children }: FrameProps,
): Html {
  // The daily deal has Classic's rules and the ordinary table.
  const mode = sight.daily ? "custom" : sight.options.mode;
  const locked = presetOf(mode).wordless && sight.role.seated;
  const Top = locked ? LockedBar : Bar;
  return (
    <Document
      viewer={viewer}
      title={title}
      mode={mode}
      scripts={[...BOARD_SCRIPTS, ...scripts, ...locked ? ["lock" as const] : []]}
      sheet={sight.journey ? "journey" : undefined}
      head={<Faces sight={sight} />}
    >
      <Top viewer={viewer} heading={heading}>{menu}</Top>
      <main
        hx-target:inherited="#game"
        hx-swap:inherited="outerMorph"
      >
        {children}
      </main>
    </Document>
  );
}

/** Draws the screen that a board fills, in the colour of the seat whose turn it is. */
export function Screen({ sight, children }: { sight: Sight; children: Child }): Html {
  const { seats, active, phase, options } = sight;
  const waiting = phase === "waiting";
  const kind = classes(
    `screen in-${phase}`,
    seats.length > 1 && !waiting && `several s${active + 1}`,
    !waiting && (seats.length > 1 || needsStrip(sight)) && "sided",
    !isArtDeck(options.deck) && "own-deck",
    !dealsTwins(options) && "unnamed",
    isDense(sight) && (sight.lettering?.allText ? "dense wordy-deck" : "dense"),
    sight.layout.planes > 1 && "stacked",
    isTailored(options.mode) && "roomy",
    sight.journey && options.mode === "custom" && landOf(sight.journey),
    options.relaxed && "relaxed",
  );
  return (
    <div class={kind} data-art={presetOf(options.mode).back === "❓" ? "question" : undefined}>
      {children}
    </div>
  );
}

// A stylesheet holds drawing up, so a board with no face showing only asks for it early.
function Faces({ sight }: { sight: Sight }): Html {
  const needed = sight.picks > 0 || sight.cards.some((shown) => shown);
  const address = to.faces(sight.id);
  if (needed) return <link id="faces" rel="stylesheet" href={address} />;
  return <link id="faces" rel="preload" as="style" href={address} />;
}
