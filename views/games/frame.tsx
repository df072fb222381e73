import { isArtDeck } from "../../decks/art.ts";
import { presetOf } from "../../game/modes.ts";
import type { Sight } from "../../game/sight.ts";
import { to } from "../addresses.ts";
import type { Child, Html } from "../html.ts";
import { Bar } from "../parts/bar.tsx";
import { Document } from "../parts/page.tsx";
import type { Viewer } from "../viewer.ts";
import { needsStrip } from "./strip.tsx";

interface FrameProps {
  viewer: Viewer;
  sight: Sight;
  title: string;
  heading: string;
  menu?: Child;
  children: Child;
}

/** Draws the page round a board, whose requests all wait in one queue and morph `#game`. */
export function Frame({ viewer, sight, title, heading, menu, children }: FrameProps): Html {
  const { mode } = sight.options;
  return (
    <Document viewer={viewer} title={title} mode={mode} sheet={to.faces(sight.id)}>
      <Bar viewer={viewer} heading={heading}>{menu}</Bar>
      <main
        class={frameClass(sight)}
        hx-target:inherited="#game"
        hx-swap:inherited="outerMorph"
        hx-sync:inherited="main:queue all"
      >
        {children}
      </main>
    </Document>
  );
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
