import { LEVELS, MODES } from "../../game/options.ts";
import type { Sight } from "../../game/sight.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Form, Press } from "../parts/post.tsx";
import { ModeTile } from "../parts/mode_tile.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { Resumable } from "../parts/resumable.tsx";
import { BOARD_SCRIPTS } from "../scripts.ts";
import type { Viewer } from "../viewer.ts";

const ROOM = { mode: "classic", online: "on", players: 8 };

/** Draws the home page, where one press starts a mode or resumes a game. */
export function HomePage({ viewer, games }: { viewer: Viewer; games: Sight[] }): Html {
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("home.title")} head={<Ahead viewer={viewer} />}>
      <div class="hero">
        <h1>{t("home.title")}</h1>
        <p>{t("home.lead")}</p>
      </div>
      <Resumable t={t} games={games} />
      <div class="modes">{MODES.map((mode) => <ModeTile viewer={viewer} mode={mode} />)}</div>
      <MoreWays viewer={viewer} />
    </Page>
  );
}

// With a board's modules fetched now, its first press finds them running.
function Ahead({ viewer: { assets } }: { viewer: Viewer }): Html {
  return (
    <>
      {BOARD_SCRIPTS.map((name) => <link rel="prefetch" href={assets.scripts[name]} />)}
    </>
  );
}

function MoreWays({ viewer: { t, press } }: { viewer: Viewer }): Html {
  return (
    <div class="ways">
      <Panel title={t("home.computer")} lead={t("home.computerLead")}>
        <Form
          class="levels"
          action={to.games}
          press={press()}
          fields={{ mode: "custom", computers: 1 }}
        >
          {LEVELS.map((level) => (
            <button type="submit" class="button" name="level" value={level}>
              {t(`levels.${level}`)}
            </button>
          ))}
        </Form>
      </Panel>
      <Panel title={t("home.room")} lead={t("home.roomLead")}>
        <Press action={to.games} fields={ROOM} press={press()}>{t("home.openRoom")}</Press>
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
