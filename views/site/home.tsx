import { LEVELS, MODES } from "../../game/options.ts";
import type { Sight } from "../../game/sight.ts";
import type { Translator } from "../../locales/locales.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Hidden, Press } from "../parts/form.tsx";
import { ModeTile } from "../parts/mode_tile.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { Resumable } from "../parts/resumable.tsx";
import type { Viewer } from "../viewer.ts";

const ROOM = { mode: "classic", online: "on", players: 8 };

/** Draws the home page, where one press starts a mode or resumes a game. */
export function HomePage({ viewer, games }: { viewer: Viewer; games: Sight[] }): Html {
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("home.title")} sheet={viewer.assets.covers}>
      <div class="hero">
        <h1>{t("home.title")}</h1>
        <p>{t("home.lead")}</p>
      </div>
      <Resumable t={t} games={games} />
      <div class="modes">{MODES.map((mode) => <ModeTile t={t} mode={mode} />)}</div>
      <MoreWays t={t} />
    </Page>
  );
}

function MoreWays({ t }: { t: Translator }): Html {
  return (
    <div class="ways">
      <Panel title={t("home.computer")} lead={t("home.computerLead")}>
        <form class="levels" method="post" action={to.games}>
          <Hidden fields={{ mode: "custom", computers: 1 }} />
          {LEVELS.map((level) => (
            <button type="submit" class="button" name="level" value={level}>
              {t(`levels.${level}`)}
            </button>
          ))}
        </form>
      </Panel>
      <Panel title={t("home.room")} lead={t("home.roomLead")}>
        <Press action={to.games} fields={ROOM}>{t("home.openRoom")}</Press>
      </Panel>
      <Panel title={t("daily.title")} lead={t("daily.lead")}>
        <a class="button" href={to.daily}>{t("home.toDaily")}</a>
      </Panel>
      <Panel title={t("home.decks")} lead={t("decks.lead")}>
        <a class="button" href={to.newDeck}>{t("decks.make")}</a>
      </Panel>
    </div>
  );
}
