import type { Note } from "../../decks/list/reading.ts";
import type { Translator } from "../../locales/locales.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Alert } from "../parts/form.tsx";
import { Press } from "../parts/post.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { Share } from "../parts/share.tsx";
import type { Problem } from "../viewer.ts";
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
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={deck.title} scripts={["copy"]}>
      <Alert problem={problem} />
      <DeckHead viewer={viewer} deck={deck}>
        <Downloads viewer={viewer} deck={deck} />
        {deck.kind === "words" && <Skipped t={t} notes={deck.reading.notes} />}
      </DeckHead>
      <Panel title={t("decks.share")} art="balloon">
        <Share viewer={viewer} path={to.deckPlay(deck.id)} />
      </Panel>
      {deck.kind === "words"
        ? <WordDeckPanels deck={deck} {...props} />
        : <PictureDeckPanels deck={deck} {...props} />}
      {mine && <Deletion viewer={viewer} deck={deck} />}
    </Page>
  );
}

function Skipped({ t, notes }: { t: Translator; notes: Note[] }): Html | null {
  const lost = notes.filter(({ code }) => code === "one-side" || code === "repeat").length;
  return lost
    ? <a class="skipped" href="#reading">{t("decks.linesSkipped", { count: lost })}</a>
    : null;
}

function Downloads({ viewer: { t }, deck }: DeckProps): Html {
  return (
    <>
      <a href={to.deckPrint(deck.id)}>{t("decks.print")}</a>
      {deck.kind === "words" && (
        <a href={to.deckExport(deck.id, "csv")}>{t("decks.export", { format: "CSV" })}</a>
      )}
      {deck.kind === "words" && (
        <a href={to.deckExport(deck.id, "json")}>{t("decks.export", { format: "JSON" })}</a>
      )}
    </>
  );
}

function Deletion({ viewer: { t }, deck }: DeckProps): Html {
  return (
    <details class="panel">
      <summary>{t("decks.delete")}</summary>
      <p>{t("decks.deleteWarning")}</p>
      <Press action={to.deckDeletion(deck.id)} class="button danger">
        {t("decks.deleteForGood")}
      </Press>
    </details>
  );
}
