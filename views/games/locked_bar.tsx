import { to } from "../addresses.ts";
import type { Child, Html } from "../html.ts";
import { HostWarning, SiteLinks } from "../parts/bar.tsx";
import type { Viewer } from "../viewer.ts";

interface LockedBarProps {
  viewer: Viewer;
  heading: string;
  children?: Child;
}

/** Draws a bar whose every way out lies in a fold of the menu, which `lock.js` opens only if held. */
export function LockedBar({ viewer, heading, children }: LockedBarProps): Html {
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
