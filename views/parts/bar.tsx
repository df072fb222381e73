import { to } from "@/views/addresses.ts";
import type { Child, Html } from "@/views/html.ts";
import type { Viewer } from "@/views/viewer.ts";

interface BarProps {
  viewer: Viewer;
  /** The page's heading, where the page has no room for one of its own. */
  heading?: string;
  /** Entries of the menu that belong to this page. */
  children?: Child;
}

/** Renders the bar at the top of every page, with the menu unless it is in a frame. */
export function Bar({ viewer, heading, children }: BarProps): Html {
  const { t, assets, frame } = viewer;
  return (
    <header class="bar">
      <a class="brand" href={to.home} target={frame && "_blank"}>
        <img src={assets.icon} alt="" width="28" height="28" />
        <span class={heading && "spoken"}>Flipside</span>
      </a>
      {heading && <h1>{heading}</h1>}
      {!frame && (
        <details class="menu">
          <summary class="round" aria-label={t("site.menu")}></summary>
          <nav>
            {children}
            <SiteLinks t={t} />
          </nav>
        </details>
      )}
      {frame && <ReportLink viewer={viewer} />}
      <HostWarning viewer={viewer} />
    </header>
  );
}

/** Renders the menu's links to the rest of the site. */
export function SiteLinks({ t }: Pick<Viewer, "t">): Html {
  return (
    <>
      <a href={to.setup()}>{t("setup.title")}</a>
      <a href={to.join()}>{t("classes.join")}</a>
      <hr />
      <a href={to.me()}>{t("me.title")}</a>
      <a href={to.myDecks()}>{t("me.decks")}</a>
      <a href={to.learning}>{t("learn.learning")}</a>
      <a href={to.classes}>{t("roster.mine")}</a>
      <a href={to.myDevice()}>{t("me.device")}</a>
      <hr />
      <a href={to.preferences}>{t("preferences.title")}</a>
      <a href={to.help}>{t("help.title")}</a>
    </>
  );
}

/** Renders the link by which to tell the host of a page, if the page has one. */
export function ReportLink({ viewer: { t, report, frame } }: { viewer: Viewer }): Html | null {
  return report ? <a href={report} target={frame && "_blank"}>{t("site.report")}</a> : null;
}

/** Warns that games will be lost, if the site has no lasting database. */
export function HostWarning({ viewer: { t, forgetful } }: { viewer: Viewer }): Html | null {
  return forgetful ? <p class="problem warning">{t("site.forgetful")}</p> : null;
}
