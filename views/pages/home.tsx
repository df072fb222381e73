import { LEVELS, MODES } from "../../game/options.ts";
import type { Sight } from "../../game/sight.ts";
import { Hidden, Press } from "../parts/form.tsx";
import { ModeTile } from "../parts/mode_tile.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { Resumable } from "../parts/resumable.tsx";
import type { Html } from "../jsx.ts";
import type { Viewer } from "../viewer.ts";
import type { Words } from "../words/languages.ts";

const ROOM = { mode: "classic", online: "on", players: 8 };

/** Draws the home page, where one press starts a mode or resumes a game. */
export function HomePage({ viewer, games }: { viewer: Viewer; games: Sight[] }): Html {
  const { words } = viewer;
  return (
    <Page viewer={viewer} title={words.home.title} sheet={viewer.assets.covers}>
      <div class="hero">
        <h1>{words.home.title}</h1>
        <p>{words.home.lead}</p>
      </div>
      <Resumable words={words} games={games} />
      <div class="modes">{MODES.map((mode) => <ModeTile words={words} mode={mode} />)}</div>
      <MoreWays words={words} />
    </Page>
  );
}

function MoreWays({ words }: { words: Words }): Html {
  const { home, daily, decks } = words;
  return (
    <div class="ways">
      <Panel title={home.computer} lead={home.computerLead}>
        <form class="levels" method="post" action="/games">
          <Hidden fields={{ mode: "custom", computers: 1 }} />
          {LEVELS.map((level) => (
            <button type="submit" class="button" name="level" value={level}>
              {words.levels[level]}
            </button>
          ))}
        </form>
      </Panel>
      <Panel title={home.room} lead={home.roomLead}>
        <Press action="/games" fields={ROOM}>{home.openRoom}</Press>
      </Panel>
      <Panel title={daily.title} lead={daily.lead}>
        <a class="button" href="/daily">{home.toDaily}</a>
      </Panel>
      <Panel title={home.decks} lead={decks.lead}>
        <a class="button" href="/decks/new">{decks.make}</a>
      </Panel>
    </div>
  );
}
