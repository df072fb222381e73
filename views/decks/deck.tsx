import { isArtDeck, needsWords, takesWords } from "@/decks/art.ts";
import { WORD_LANGUAGES } from "@/decks/art/words.ts";
import { KeyOffer } from "@/views/account/key.tsx";
import { to } from "@/views/addresses.ts";
import { ForAClass } from "@/views/classes/new.tsx";
import type { Html } from "@/views/html.ts";
import { EmbedCode } from "@/views/parts/embed.tsx";
import { Alert, Select } from "@/views/parts/fields.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { type Fields, PostButton } from "@/views/parts/form.tsx";
import { languageChoices } from "@/views/parts/languages.ts";
import { Page, tabTitle } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { Share } from "@/views/parts/share.tsx";
import { Added, Adding, EDITOR_SCRIPTS } from "./adding.tsx";
import { Doubts } from "./doubts.tsx";
import { LeftOut } from "./left_out.tsx";
import { PairList } from "./pairs.tsx";
import { DeckHead } from "./play.tsx";
import type { DeckProps, EditorProps } from "./props.ts";
import { HowRead } from "./reading.tsx";
import { DeckSettings } from "./settings.tsx";

/** What a deck's page knows of its owner, when it is they who look. */
export interface AboutTheOwner {
  /** Whether they lack a recovery key. */
  keyless?: boolean;
  /** The fields of their Gentle game, if it is played with this deck. */
  gentle?: Fields;
}

interface DeckPageProps extends EditorProps, AboutTheOwner {
  mine: boolean;
  /** Which page of the pairs to show, from 1. */
  page?: number;
}

/** Renders a deck: how to play and share it, what is in it, and for its owner how to change it. */
export function DeckPage({ mine, page, keyless, gentle, ...props }: DeckPageProps): Html {
  const { viewer, deck, problem } = props;
  const { t } = viewer;
  const scripts = mine ? EDITOR_SCRIPTS : [];
  return (
    <Page
      viewer={viewer}
      sheet="teaching"
      title={deck.title}
      scripts={["copy", "listen", ...scripts]}
    >
      <div class="editor" hx-swap:inherited="outerHTML">
        {props.saved && <title>{tabTitle(deck.title)}</title>}
        <Alert problem={problem} />
        <DeckHead viewer={viewer} deck={deck} gentle={gentle}>
          {mine && !gentle && <AsGentle viewer={viewer} deck={deck} />}
          {deck.pairs.length > 0 && <a href="#share">{t("decks.share")}</a>}
          {mine && deck.pairs.length >= 2 && <a href="#class">{t("classes.forAClass")}</a>}
        </DeckHead>
        {mine && <ImportNotes {...props} />}
        {mine ? <Adding {...props} /> : <Copying {...props} />}
        {deck.pairs.length >= 2 && <ForAClass viewer={viewer} deck={deck.id} words={deck.words} />}
        {mine && keyless && <KeyOffer viewer={viewer} />}
        <PairList viewer={viewer} deck={deck} mine={mine} page={page} />
        {mine && <DeckSettings {...props} />}
        {mine && <HowRead {...props} />}
        {deck.pairs.length > 0 && <Sharing {...props} gentle={gentle} />}
        {mine && <Deletion {...props} />}
      </div>
    </Page>
  );
}

// The ordinary Play deals a game with scores, which does not suit a carer's deck of photos.
function AsGentle({ viewer: { t }, deck: { id, pairs } }: DeckProps): Html | null {
  if (pairs.filter(({ front }) => front.picture).length < 2) return null;
  return <a href={to.setup({ mode: "gentle", deck: id })}>{t("modes.gentle.name")}</a>;
}

// After an import the page scrolls here, unless the form was refused and has its own message.
function ImportNotes(props: EditorProps): Html {
  return (
    <div id={props.typed?.has("text") ? undefined : "news"} class="news">
      {props.added?.many && <Added {...props} />}
      <Doubts {...props} />
      <LeftOut {...props} />
    </div>
  );
}

function Copying({ viewer, deck }: DeckProps): Html {
  const { t, idempotencyKey } = viewer;
  return (
    <div class={takesWords(deck.id) ? "panel copying" : "copying alone"}>
      {takesWords(deck.id) && <Words viewer={viewer} deck={deck} />}
      <PostButton
        action={to.deckCopies(deck.id)}
        fields={{ words: deck.words }}
        idempotencyKey={idempotencyKey()}
      >
        {t("decks.copy")}
      </PostButton>
    </div>
  );
}

function Words({ viewer: { t }, deck: { id, words = "" } }: DeckProps): Html {
  const choices = languageChoices(WORD_LANGUAGES, t);
  if (!needsWords(id)) choices.unshift(["", t("setup.none")]);
  // Play and the copy follow a choice at once; the id lets htmx give the focus back.
  return (
    <form
      action={to.deck(id)}
      hx-get={to.deck(id)}
      hx-trigger="change, submit"
      hx-sync="replace"
      hx-replace-url="true"
    >
      <Select id="words" name="words" label={t("decks.wordsIn")} value={words} choices={choices} />
      <button type="submit" class="button">{t("decks.show")}</button>
    </form>
  );
}

function Sharing({ viewer, deck: { id, words, title }, gentle }: DeckProps & AboutTheOwner): Html {
  const { t } = viewer;
  const files = { ZIP: "deck.zip", CSV: "pairs.csv", JSON: "pairs.json" } as const;
  return (
    <Panel
      id="share"
      title={t("decks.share")}
      art="balloon"
      lead={isArtDeck(id) ? undefined : t("decks.private")}
    >
      <Share
        viewer={viewer}
        path={gentle ? to.setup({ ...gentle, invited: true }) : to.deckPlay(id, { words })}
      />
      <p class="links">
        <a href={to.deckPrint(id, { words })}>{t("decks.print")}</a>
        {Object.entries(files).map(([format, file]) => (
          <a href={to.deckFile(id, file, { words })}>{t("decks.export", { format })}</a>
        ))}
      </p>
      <EmbedCode viewer={viewer} path={to.embeddedDeck(id, { words })} title={title} />
    </Panel>
  );
}

function Deletion({ viewer: { t }, deck }: DeckProps): Html {
  return (
    <Fold title={t("decks.delete")}>
      <p>{t("decks.deleteWarning")}</p>
      <PostButton action={to.deckDeletion(deck.id)} class="button danger">
        {t("decks.deleteForGood")}
      </PostButton>
    </Fold>
  );
}
