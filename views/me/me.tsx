import type { DeckLabel } from "../../decks/deck.ts";
import type { History, Performance } from "../../game/records.ts";
import type { Sight } from "../../game/sight.ts";
import type { Translator } from "../../locales/locales.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Press } from "../parts/post.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { Resumable } from "../parts/resumable.tsx";
import type { Viewer } from "../viewer.ts";
import { Performances, Progress } from "./records.tsx";

interface MeProps {
  viewer: Viewer;
  games: Sight[];
  history: History;
  /** The latest finished games, newest first. */
  recent: Performance[];
  bests: Performance[];
  streak: number;
  decks: DeckLabel[];
  erased: boolean;
}

/** Draws a player's games, records, decks and data. */
export function MePage(props: MeProps): Html {
  const { viewer, games, recent, bests, streak, decks, erased } = props;
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("me.title")}>
      <h1>{t("me.title")}</h1>
      {erased && <p role="status">{t("me.erased")}</p>}
      {streak > 0 && <p class="streak">{t("daily.streak", { days: streak })}</p>}
      <Resumable t={t} games={games} />
      <Progress t={t} recent={recent} />
      {bests.length > 0 && (
        <Panel title={t("me.bests")}>
          <Performances t={t} played={bests.toReversed()} />
        </Panel>
      )}
      <HistoryPanel t={t} history={props.history} />
      <Decks t={t} decks={decks} />
      <OwnData viewer={viewer} />
    </Page>
  );
}

function HistoryPanel({ t, history }: { t: Translator; history: History }): Html {
  const { played, before, older } = history;
  return (
    <Panel id="history" title={t("me.history")}>
      {played.length ? <Performances t={t} played={played} /> : <p class="quiet">{t("me.none")}</p>}
      {(before || older) && (
        <div class="actions">
          {before && <a class="button" href={`${to.me()}#history`}>{t("me.newest")}</a>}
          {older && (
            <a class="button" rel="next" href={`${to.me({ before: older })}#history`}>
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
    <Panel title={t("me.decks")}>
      {items.length > 0 && <ul class="pairs">{items}</ul>}
      <a class="button" href={to.newDeck}>{t("decks.make")}</a>
    </Panel>
  );
}

function OwnData({ viewer: { t, press } }: { viewer: Viewer }): Html {
  return (
    <Panel title={t("me.data")}>
      <p class="quiet">{t("me.dataLead")}</p>
      <div class="actions">
        <Press action={to.deviceLinks} press={press()}>{t("me.link")}</Press>
        <a class="button" href={to.myData}>{t("me.download")}</a>
      </div>
      <details>
        <summary>{t("me.erase")}</summary>
        <p>{t("me.eraseWarning")}</p>
        <Press action={to.myDeletion} class="button danger">{t("me.eraseForGood")}</Press>
      </details>
    </Panel>
  );
}
