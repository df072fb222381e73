import type { Child } from "hono/jsx";
import type { Html, Viewer } from "../viewer.ts";

interface BarProps {
  viewer: Viewer;
  /** The page's heading, where the page has no room for one of its own. */
  heading?: string;
  /** Entries of the menu that belong to this page. */
  children?: Child;
}

/** Draws the bar at the top of every page, with the menu. */
export function Bar({ viewer, heading, children }: BarProps): Html {
  const { words, assets, here, forgetful } = viewer;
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
          <SiteLinks words={words} here={here} />
        </nav>
      </details>
      {forgetful && <p class="problem warning">{words.site.forgetful}</p>}
    </header>
  );
}

/** Returns the address of the preferences, from which the player comes back to `here`. */
export function preferencesAddress(here: string): string {
  return here.startsWith("/preferences") ? here : `/preferences?back=${encodeURIComponent(here)}`;
}

function SiteLinks({ words, here }: Pick<Viewer, "words" | "here">): Html {
  return (
    <>
      <a href="/new">{words.setup.title}</a>
      <a href="/daily">{words.daily.title}</a>
      <a href="/decks/new">{words.decks.make}</a>
      <a href="/me">{words.me.title}</a>
      <a href={preferencesAddress(here)}>{words.preferences.title}</a>
      <a href="/help">{words.help.title}</a>
    </>
  );
}
