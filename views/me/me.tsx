import type { DeckLabel } from "../../decks/deck.ts";
import type { Challenge } from "../../game/challenge.ts";
import type { Assignment } from "../../game/classes/assignment.ts";
import type { History, Performance } from "../../game/records.ts";
import type { Sight } from "../../game/sight.ts";
import type { Translator } from "../../locales/locales.ts";
import { buttonFields } from "../../game/setup/fields.ts";
import { to } from "../addresses.ts";
import { ListedAssignments } from "../assignments/listed.tsx";
import type { Html } from "../html.ts";
import { Art } from "../parts/art.tsx";
import { Banner } from "../parts/banner.tsx";
import { Fold } from "../parts/fold.tsx";
import { Press } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { Resumable } from "../parts/resumable.tsx";
import { Streak } from "../parts/streak.tsx";
import type { Viewer } from "../viewer.ts";
import { Challenges } from "./challenges.tsx";
import { NewKey } from "./key.tsx";
import { ProgressChart } from "./progress.tsx";
import { Performances } from "./records.tsx";

interface MeProps {
  viewer: Viewer;
  games: Sight[];
  history: History;
  /** The latest finished games, newest first. */
  recent: Performance[];
  bests: Performance[];
  streak: number;
  decks: DeckLabel[];
  /** The assignments that they have set, and those that they have joined. */
  set: Assignment[];
  joined: Assignment[];
  challenges: Challenge[];
  /** Whether they have a recovery key. */
  keyed: boolean;
  erased: boolean;
}

/** Draws a player's games, records, decks and data. */
export function MePage(props: MeProps): Html {
  const { viewer, games, recent, history, bests, decks } = props;
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("me.title")} scripts={["dates"]}>
      <Head {...props} />
      <Resumable t={t} games={games} />
      <ListedAssignments t={t} role="teacher" assignments={props.set} />
      <ListedAssignments t={t} role="pupil" assignments={props.joined} />
      <Challenges t={t} entered={props.challenges} />
      <ProgressChart t={t} recent={recent} />
      {bests.length > 0 && (
        <Panel title={t("me.bests")} art="medal">
          <Performances t={t} played={bests.toReversed()} />
        </Panel>
      )}
      {recent.length > 0 && <HistoryPanel t={t} history={history} />}
      <div class="ways">
        <Decks t={t} decks={decks} />
        <OwnData {...props} />
      </div>
    </Page>
  );
}

function Head({ viewer: { t, press }, games, recent, streak, erased }: MeProps): Html {
  const lead = recent.length === 0 ? t("me.none") : undefined;
  const fields = buttonFields({ mode: "custom" });
  return (
    <Banner tint="lilac" picture={<Art name="trophy" />} title={t("me.title")} lead={lead}>
      {erased && <p role="status">{t("me.erased")}</p>}
      <Streak t={t} days={streak} />
      {games.length === 0 && (
        <Press action={to.games} fields={fields} press={press()} class="button primary large wide">
          {t("site.play")}
        </Press>
      )}
    </Banner>
  );
}

function HistoryPanel({ t, history }: { t: Translator; history: History }): Html {
  const { played, before, older } = history;
  return (
    <Panel id="history" title={t("me.history")} art="hourglass">
      {played.length > 0 && <Performances t={t} played={played} />}
      {(before || older) && (
        <div class="actions">
          {before && <a class="button" href={to.history()}>{t("me.newest")}</a>}
          {older && (
            <a class="button" rel="next" href={to.history({ before: older })}>
              {t("me.older")}
            </a>
          )}
        </div>
      )}
    </Panel>
  );
}

function Decks({ t, decks }: { t: Translator; decks: DeckLabel[] }): Html {
  const items = decks.map(({ id, title, pairs }) => (
    <li>
      <a href={to.deck(id)}>
        <bdi>{title}</bdi>
      </a>
      <small>{t("game.pairs", { count: pairs })}</small>
    </li>
  ));
  return (
    <Panel title={t("me.decks")} art="palette">
      {items.length ? <ul class="pairs">{items}</ul> : <p class="quiet">{t("decks.lead")}</p>}
      <a class="button" href={to.newDeck}>{t("decks.make")}</a>
    </Panel>
  );
}

function OwnData({ viewer, keyed }: MeProps): Html {
  const { t, press } = viewer;
  return (
    <Panel title={t("me.data")} art="memo">
      <p class="quiet">{t("me.dataLead")}</p>
      <div class="actions">
        <Press action={to.deviceLinks} press={press()}>{t("me.link")}</Press>
        <a class="button" href={to.myData}>{t("me.download")}</a>
        {!keyed && <NewKey viewer={viewer} label={t("keys.make")} />}
        <a class="button" href={to.signIn}>{t("keys.signInWith")}</a>
      </div>
      {keyed && (
        <Fold title={t("keys.replace")}>
          <p>{t("keys.replaceWarning")}</p>
          <NewKey viewer={viewer} label={t("keys.make")} />
        </Fold>
      )}
      <Fold title={t("me.erase")}>
        <p>{t("me.eraseWarning")}</p>
        <Press action={to.myDeletion} class="button danger">{t("me.eraseForGood")}</Press>
      </Fold>
    </Panel>
  );
}
