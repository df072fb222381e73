import type { Note } from "../../decks/list/reading.ts";
import { Alert, Press } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { Share } from "../parts/share.tsx";
import type { Html } from "../jsx.ts";
import type { Problem } from "../viewer.ts";
import type { Words } from "../words/languages.ts";
import { PictureDeckPanels } from "./pictures.tsx";
import { DeckHead, type DeckProps } from "./play.tsx";
import { WordDeckPanels } from "./words.tsx";

interface DeckPageProps extends DeckProps {
  mine: boolean;
  typed?: URLSearchParams;
  problem?: Problem;
}

/** Draws a deck: how to play and share it, what is in it, and for its owner how to change it. */
export function DeckPage({ deck, ...props }: DeckPageProps): Html {
  const { viewer, mine, problem } = props;
  const { decks } = viewer.words;
  return (
    <Page viewer={viewer} title={deck.title}>
      <Alert problem={problem} />
      <div class="ways">
        <section class="panel">
          <DeckHead viewer={viewer} deck={deck} />
          {deck.kind === "words" && <Skipped words={viewer.words} notes={deck.reading.notes} />}
          <Downloads viewer={viewer} deck={deck} />
        </section>
        <Panel title={decks.share}>
          <Share viewer={viewer} path={`/decks/${deck.id}/play`} />
        </Panel>
      </div>
      {deck.kind === "words"
        ? <WordDeckPanels deck={deck} {...props} />
        : <PictureDeckPanels deck={deck} {...props} />}
      {mine && <Deletion viewer={viewer} deck={deck} />}
    </Page>
  );
}

function Skipped({ words, notes }: { words: Words; notes: Note[] }): Html | null {
  const lost = notes.filter(({ code }) => code === "one-side" || code === "repeat").length;
  return lost ? <a class="skipped" href="#reading">{words.decks.linesSkipped(lost)}</a> : null;
}

function Downloads({ viewer: { words }, deck }: DeckProps): Html {
  return (
    <p class="links">
      <a href={`/decks/${deck.id}/print`}>{words.decks.print}</a>
      {deck.kind === "words" && (
        <a href={`/decks/${deck.id}/pairs.csv`}>{words.decks.export("CSV")}</a>
      )}
      {deck.kind === "words" && (
        <a href={`/decks/${deck.id}/pairs.json`}>{words.decks.export("JSON")}</a>
      )}
    </p>
  );
}

function Deletion({ viewer: { words: { decks } }, deck }: DeckProps): Html {
  return (
    <details class="panel">
      <summary>{decks.delete}</summary>
      <p>{decks.deleteWarning}</p>
      <Press action={`/decks/${deck.id}/deletion`} class="button danger">
        {decks.deleteForGood}
      </Press>
    </details>
  );
}
