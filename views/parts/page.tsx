import { raw } from "hono/html";
import { presetOf } from "@/game/modes.ts";
import type { Mode } from "@/game/options.ts";
import { directionOf } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Child, Html } from "@/views/html.ts";
import { PAGE_SCRIPTS, type ScriptName } from "@/views/scripts.ts";
import type { SheetName, Viewer } from "@/views/viewer.ts";
import { Bar, ReportLink } from "./bar.tsx";

/** What sets one page apart from the others. */
export interface PageProps {
  viewer: Viewer;
  title: string;
  /** The modules that it needs besides those of every page. */
  scripts?: ScriptName[];
  /** The styles that it needs besides those of every page. */
  sheet?: SheetName;
  /** What else its head holds. */
  head?: Child;
  /** The mode that gives the page its colours. */
  mode?: Mode;
  children: Child;
}

const HTMX_CONFIG = JSON.stringify({
  history: "reload",
  includeIndicatorCSS: false,
  defaultTimeout: 15_000,
  // A swap keeps open what the player has unfolded, and keeps a visible result visible.
  morphIgnore: ["data-htmx-powered", "open", "data-at-once"],
});

/** Renders the document round a page's body. */
export function Document({ mode, children, ...page }: PageProps): Html {
  const { t, preferences } = page.viewer;
  const shown = preferences.theme === "auto" ? mode && presetOf(mode).theme : preferences.theme;
  return (
    <>
      {raw("<!doctype html>")}
      <html
        lang={t.language}
        dir={directionOf(t.language)}
        class={mode && `playing mode-${mode}`}
        data-theme={shown}
        data-switches={preferences.switches === "off" ? undefined : preferences.switches}
        data-scan={preferences.switches === "one" ? preferences.scan : undefined}
        data-steady={preferences.steady === "off" ? undefined : preferences.steady}
      >
        <Head {...page} />
        <body
          hx-target:inherited="main"
          hx-swap:inherited="outerHTML show:top"
          hx-sync:inherited="drop"
        >
          <div
            id="notice"
            aria-live="assertive"
            data-offline={t("site.offline")}
            data-unsent={t("site.unsent")}
          >
          </div>
          {children}
        </body>
      </html>
    </>
  );
}

/** Renders an ordinary page, with the bar above and the footer below unless htmx asked. */
export function Page({ children, ...page }: PageProps): Html {
  const { fragment, frame } = page.viewer;
  const main = <main class="page">{children}</main>;
  if (fragment) return main;
  return (
    <Document {...page}>
      <Bar viewer={page.viewer} />
      {main}
      {!frame && <Footer viewer={page.viewer} />}
    </Document>
  );
}

/** Returns a tab's title. */
export function tabTitle(title: string): string {
  return `${title} · Flipside`;
}

function Footer({ viewer }: { viewer: Viewer }): Html {
  const { t } = viewer;
  return (
    <footer class="footer">
      <a href={to.help}>{t("help.title")}</a>
      <a href={to.preferences}>{t("preferences.title")}</a>
      <a href={to.privacy}>{t("privacy.title")}</a>
      <ReportLink viewer={viewer} />
    </footer>
  );
}

function Head(
  { viewer: { assets, t, preferences, origin }, title, sheet, head, scripts = [] }: Omit<
    PageProps,
    "children"
  >,
): Html {
  const steady: ScriptName[] = preferences.steady === "off" ? [] : ["steady"];
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="description" content={t("home.lead")} />
      <meta property="og:title" content={title} />
      <meta property="og:image" content={origin + assets.appIcon} />
      <meta name="htmx-config" content={HTMX_CONFIG} />
      <title>{tabTitle(title)}</title>
      <link rel="stylesheet" href={assets.styles} />
      {sheet && <link rel="stylesheet" href={assets.sheets[sheet]} />}
      {head}
      <link rel="icon" href={assets.icon} />
      <link rel="apple-touch-icon" href={assets.appIcon} />
      <link rel="manifest" href={assets.manifest} />
      <script defer src={scripts.includes("live") ? assets.htmxWithSse : assets.htmx}></script>
      {[...new Set([...PAGE_SCRIPTS, ...steady, ...scripts])].map((name) => (
        <script type="module" src={assets.scripts[name]}></script>
      ))}
    </head>
  );
}
