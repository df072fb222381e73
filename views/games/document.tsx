import { dealsTwins, isArtDeck } from "@/decks/art.ts";
import type { PlayerView } from "@/features/games/player_view.ts";
import { isTailored, presetOf } from "@/game/modes.ts";
import { to } from "@/views/addresses.ts";
import type { Child, Html } from "@/views/html.ts";
import { landOf } from "@/views/journey/lands.ts";
import { Bar, HostWarning, ReportLink, SiteLinks } from "@/views/parts/bar.tsx";
import { classes } from "@/views/parts/class_names.ts";
import { Document } from "@/views/parts/page.tsx";
import { BOARD_SCRIPTS, type ScriptName } from "@/views/scripts.ts";
import type { Viewer } from "@/views/viewer.ts";
import { isDense } from "./board/shape.ts";

interface BoardDocumentProps {
  viewer: Viewer;
  view: PlayerView;
  title: string;
  heading: string;
  scripts: ScriptName[];
  menu?: Child;
  children: Child;
}

/** Renders the page round a board, whose requests all morph `#game`. */
export function BoardDocument(
  { viewer, view, title, heading, scripts, menu, children }: BoardDocumentProps,
): Html {
  // The daily deal has Classic's rules and the ordinary table.
  const mode = view.daily || view.pastDaily ? "custom" : view.options.mode;
  const locked = presetOf(mode).wordless && view.role.seated;
  const Top = locked ? LockedBar : Bar;
  const barViewer = showsOthersWords(view) ? viewer : { ...viewer, report: undefined };
  return (
    <Document
      viewer={viewer}
      title={title}
      mode={mode}
      scripts={[...BOARD_SCRIPTS, ...scripts, ...locked ? ["lock" as const] : []]}
      sheet={view.journey ? "journey" : undefined}
      head={<Faces view={view} />}
    >
      <Top viewer={barViewer} heading={heading}>
        {menu}
        <ReportLink viewer={barViewer} />
      </Top>
      <main
        hx-target:inherited="#game"
        hx-swap:inherited="outerMorph"
      >
        {children}
      </main>
    </Document>
  );
}

function showsOthersWords({ options, role, round, challenge }: PlayerView): boolean {
  return !isArtDeck(options.deck) || options.online || !role.seated || Boolean(round || challenge);
}

// A stylesheet blocks rendering, so a board with no face showing only preloads it.
function Faces({ view }: { view: PlayerView }): Html {
  const needed = view.picks > 0 || view.cards.some((shown) => shown);
  const address = to.faces(view.id);
  if (needed) return <link id="faces" rel="stylesheet" href={address} />;
  return <link id="faces" rel="preload" as="style" href={address} />;
}

interface LockedBarProps {
  viewer: Viewer;
  heading: string;
  children?: Child;
}

/**
 * Renders the bar for small children: every link is inside the menu, which `lock.js` opens only on
 * a long press.
 */
function LockedBar({ viewer, heading, children }: LockedBarProps): Html {
  const { t } = viewer;
  return (
    <header class="bar locked">
      <h1>{heading}</h1>
      <details class="menu">
        <summary class="round" aria-label={t("site.menu")} data-tip={t("little.hold")}></summary>
        <nav>
          <details>
            <summary>{t("little.grownUps")}</summary>
            <a href={to.home}>{t("little.home")}</a>
            {children}
            <SiteLinks t={t} />
          </details>
        </nav>
      </details>
      <HostWarning viewer={viewer} />
    </header>
  );
}

/** Renders the screen that a board fills, in the colour of the seat whose turn it is. */
export function Screen({ view, children }: { view: PlayerView; children: Child }): Html {
  const { seats, active, phase, options } = view;
  const waiting = phase === "waiting";
  const kind = classes(
    `screen in-${phase}`,
    seats.length > 1 && !waiting && `several s${active + 1}`,
    !waiting && (seats.length > 1 || view.layout.planes > 1 || isDense(view)) && "sided",
    !isArtDeck(options.deck) && "own-deck",
    !dealsTwins(options) && "unnamed",
    isDense(view) && (view.lettering?.allText ? "dense wordy-deck" : "dense"),
    view.layout.planes > 1 && "stacked",
    isTailored(options.mode) && "roomy",
    view.journey && options.mode === "custom" && landOf(view.journey),
    options.relaxed && "relaxed",
  );
  return (
    <div class={kind} data-art={presetOf(options.mode).back === "❓" ? "question" : undefined}>
      {children}
    </div>
  );
}
