import type { DeckLabel } from "../../decks/deck.ts";
import type { Performance } from "../../game/records.ts";
import type { Sight } from "../../game/sight.ts";
import { Press } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { Resumable } from "../parts/resumable.tsx";
import type { Html } from "../jsx.ts";
import type { Viewer } from "../viewer.ts";
import type { Words } from "../words/languages.ts";
import { Performances, Progress } from "./records.tsx";

/** One page of a player's finished games, and where this page and the next begin. */
export interface History {
  played: Performance[];
  before?: string;
  older?: string;
}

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
  const { words } = viewer;
  return (
    <Page viewer={viewer} title={words.me.title}>
      <h1>{words.me.title}</h1>
      {erased && <p role="status">{words.me.erased}</p>}
      {streak > 0 && <p class="streak">{words.daily.streak(streak)}</p>}
      <Resumable words={words} games={games} />
      <Progress words={words} recent={recent} />
      {bests.length > 0 && (
        <Panel title={words.me.bests}>
          <Performances words={words} played={bests.toReversed()} />
        </Panel>
      )}
      <HistoryPanel words={words} history={props.history} />
      <Decks words={words} decks={decks} />
      <OwnData words={words} />
    </Page>
  );
}

function HistoryPanel({ words, history }: { words: Words; history: History }): Html {
  const { played, before, older } = history;
  return (
    <Panel id="history" title={words.me.history}>
      {played.length
        ? <Performances words={words} played={played} />
        : <p class="quiet">{words.me.none}</p>}
      {(before || older) && (
        <div class="actions">
          {before && <a class="button" href="/me#history">{words.me.newest}</a>}
          {older && (
            <a class="button" rel="next" href={`/me?before=${older}#history`}>{words.me.older}</a>
          )}
        </div>
      )}
    </Panel>
  );
}

function Decks({ words, decks }: { words: Words; decks: DeckLabel[] }): Html {
  const items = decks.map(({ id, title, pairs }) => (
    <li>
      <a href={`/decks/${id}`}>
        <bdi>{title}</bdi>
      </a>
      <small>{words.game.pairs(pairs)}</small>
    </li>
  ));
  return (
    <Panel title={words.me.decks}>
      {items.length > 0 && <ul class="pairs">{items}</ul>}
      <a class="button" href="/decks/new">{words.decks.make}</a>
    </Panel>
  );
}

function OwnData({ words: { me } }: { words: Words }): Html {
  return (
    <Panel title={me.data}>
      <p class="quiet">{me.dataLead}</p>
      <div class="actions">
        <Press action="/me/links">{me.link}</Press>
        <a class="button" href="/me/data.json">{me.download}</a>
      </div>
      <details>
        <summary>{me.erase}</summary>
        <p>{me.eraseWarning}</p>
        <Press action="/me/deletion" class="button danger">{me.eraseForGood}</Press>
      </details>
    </Panel>
  );
}
