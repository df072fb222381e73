import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import type { Html } from "../jsx.ts";
import type { Viewer } from "../viewer.ts";

const ARTISTS = "Delapouite, Lorc, Caro Asercion, Cathelineau, Sbed, Skoll";

/** Draws the page on how to play, with the credits. */
export function HelpPage({ viewer }: { viewer: Viewer }): Html {
  const { help } = viewer.words;
  return (
    <Page viewer={viewer} title={help.title}>
      <h1>{help.title}</h1>
      {Object.values(help.topics).map(([title, ...lines]) => (
        <Panel title={title}>
          {lines.map((line) => <p>{line}</p>)}
        </Panel>
      ))}
      <Panel id="credits" title={help.credits}>
        <p>
          {help.icons(ARTISTS)} <a href="https://game-icons.net/">game-icons.net</a>,{" "}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
        </p>
        <p>{help.emoji}</p>
      </Panel>
    </Page>
  );
}
