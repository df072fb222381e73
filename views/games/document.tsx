import { presetOf } from "../../game/modes.ts";
import type { Sight } from "../../game/sight.ts";
import { to } from "../addresses.ts";
import type { Child, Html } from "../html.ts";
import { Bar } from "../parts/bar.tsx";
import { Document } from "../parts/page.tsx";
import { BOARD_SCRIPTS, type ScriptName } from "../scripts.ts";
import type { Viewer } from "../viewer.ts";
import { LockedBar } from "./locked_bar.tsx";

interface BoardDocumentProps {
  viewer: Viewer;
  sight: Sight;
  title: string;
  heading: string;
  scripts: ScriptName[];
  menu?: Child;
  children: Child;
}

/** Draws the page round a board, whose requests all morph `#game`. */
export function BoardDocument(
  { viewer, sight, title, heading, scripts, menu, children }: BoardDocumentProps,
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

// A stylesheet holds drawing up, so a board with no face showing only asks for it early.
function Faces({ sight }: { sight: Sight }): Html {
  const needed = sight.picks > 0 || sight.cards.some((shown) => shown);
  const address = to.faces(sight.id);
  if (needed) return <link id="faces" rel="stylesheet" href={address} />;
  return <link id="faces" rel="preload" as="style" href={address} />;
}
