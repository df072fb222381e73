import type { Child, Html } from "../jsx.ts";
import type { Viewer } from "../viewer.ts";

interface BarProps {
  viewer: Viewer;
  /** The page's heading, where the page has no room for one of its own. */
  heading?: string;
  /** Entries of the menu that belong to this page. */
  children?: Child;
}

/** Draws the bar at the top of every page, with the menu. */
export function Bar({ viewer, heading, children }: BarProps): Html {
  const { words, assets, forgetful } = viewer;
  return (
    <header class="bar">
      <a class="brand" href="/">
        <img src={assets.icon} alt="" width="28" height="28" />
        <span>Flipside</span>
      </a>
      {heading && <h1>{heading}</h1>}
      <details class="menu">
        <summary aria-label={words.site.menu}></summary>
        <nav>
          {children}
          <SiteLinks words={words} />
        </nav>
      </details>
      {forgetful && <p class="problem warning">{words.site.forgetful}</p>}
    </header>
  );
}

function SiteLinks({ words }: Pick<Viewer, "words">): Html {
  return (
    <>
      <a href="/new">{words.setup.title}</a>
      <a href="/daily">{words.daily.title}</a>
      <a href="/decks/new">{words.decks.make}</a>
      <a href="/me">{words.me.title}</a>
      <a href="/preferences">{words.preferences.title}</a>
      <a href="/help">{words.help.title}</a>
    </>
  );
}
