import { isArtDeck } from "../../decks/art.ts";
import { presetOf } from "../../game/modes.ts";
import type { Sight } from "../../game/sight.ts";
import { to } from "../addresses.ts";
import type { Child, Html } from "../html.ts";
import { Bar } from "../parts/bar.tsx";
import { Document } from "../parts/page.tsx";
import { BOARD_SCRIPTS, type ScriptName } from "../scripts.ts";
import type { Viewer } from "../viewer.ts";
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
  const { mode } = sight.options;
  return (
    <Document
      viewer={viewer}
      title={title}
      mode={mode}
      scripts={[...BOARD_SCRIPTS, ...scripts]}
      head={<Faces sight={sight} />}
    >
      <Bar viewer={viewer} heading={heading}>{menu}</Bar>
      <main
        class={frameClass(sight)}
        hx-target:inherited="#game"
        hx-swap:inherited="outerMorph"
      >
        {children}
      </main>
    </Document>
  );
}

// A stylesheet holds drawing up, so a board with no face showing only asks for it early.
function Faces({ sight }: { sight: Sight }): Html {
  const needed = sight.picks > 0 || sight.cards.some((shown) => shown);
  const address = to.faces(sight.id);
  if (needed) return <link id="faces" rel="stylesheet" href={address} />;
  return <link id="faces" rel="preload" as="style" href={address} />;
}

function frameClass(sight: Sight): string {
  const { options: { mode, deck }, layout } = sight;
  return [
    !presetOf(mode).back && "unsigned",
    layout.planes > 1 && "stacked",
    needsStrip(sight) && "with-strip",
    !isArtDeck(deck) && "own-deck",
  ].filter(Boolean).join(" ");
}
