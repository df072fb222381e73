import { isArtDeck, needsWords, takesWords } from "@/decks/art.ts";
import { WORD_LANGUAGES } from "@/decks/art/words.ts";
import { textsOf } from "@/decks/dealing.ts";
import { wordFields } from "@/decks/library.ts";
import type { ClassLabel } from "@/features/classes/class_records.ts";
import { isLearnable } from "@/features/learning/planning.ts";
import { KeyOffer } from "@/views/account/key.tsx";
import { type DeckFile, to } from "@/views/addresses.ts";
import { ForAClass } from "@/views/classes/new.tsx";
import type { Html } from "@/views/html.ts";
import { EmbedCode } from "@/views/parts/embed.tsx";
import { Alert, type Choice, Select } from "@/views/parts/fields.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { type Fields, PostButton } from "@/views/parts/form.tsx";
import { languageChoices } from "@/views/parts/languages.ts";
import { Page, tabTitle } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { Share } from "@/views/parts/share.tsx";
import { isolated } from "@/views/parts/text.ts";
import { Added, Adding, EDITOR_SCRIPTS } from "./adding.tsx";
import { Doubts } from "./doubts.tsx";
import { LeftOut } from "./left_out.tsx";
import { PairList } from "./pairs.tsx";
import { DeckHead } from "./play.tsx";
import type { DeckProps, EditorProps } from "./props.ts";
import { awaitsCheck, HowRead } from "./reading.tsx";
import { DeckSettings } from "./settings.tsx";

/** What a deck's page knows of its owner, when it is they who look. */
export interface AboutTheOwner {
  hasRecoveryKey?: boolean;
  /** The fields of their Gentle game, if it is played with this deck. */
  gentle?: Fields;
}

interface DeckPageProps extends EditorProps, AboutTheOwner {
  mine: boolean;
  /** The viewer's classes, for which the deck can be set. */
  classes: ClassLabel[];
  /** Which page of the pairs to show, from 1. */
  page?: number;
  /** What the pairs are searched for. */
  query?: string;
}

/** Renders a deck: how to play and share it, what is in it, and for its owner how to change it. */
export function DeckPage(
  { mine, classes, page, query, hasRecoveryKey, gentle, ...props }: DeckPageProps,
): Html {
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
          {mine && deck.pairs.length > 0 && <a href="#add">{t("decks.addPair")}</a>}
          {deck.pairs.length > 0 && <a href="#share">{t("decks.share")}</a>}
          {mine && deck.pairs.length >= 2 && <a href="#class">{t("classes.forAClass")}</a>}
        </DeckHead>
        {mine ? <News {...props} /> : <Copying {...props} />}
        <PairList viewer={viewer} deck={deck} mine={mine} page={page} query={query} />
        {mine && <Adding {...props} />}
        {deck.pairs.length >= 2 && (
          <ForAClass
            viewer={viewer}
            deck={deck.id}
            words={wordFields(deck)}
            classes={classes}
            learnable={isLearnable(deck)}
          />
        )}
        {mine && !hasRecoveryKey && <KeyOffer viewer={viewer} />}
        {mine && <DeckSettings {...props} />}
        {mine && !awaitsCheck(deck) && <HowRead {...props} />}
        {deck.pairs.length > 0 && <Sharing {...props} gentle={gentle} />}
        {mine && deck.pairs.length > 0 && <Copying {...props} />}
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
function News(props: EditorProps): Html {
  const { viewer: { t }, deck, added } = props;
  return (
    <div id={props.typed?.has("text") ? undefined : "news"} class="news">
      {deck.notice?.about === "copy" && (
        <p class="added">{t("decks.isCopy", { title: isolated(deck.notice.of) })}</p>
      )}
      {added && added.form !== "one" && <Added {...props} />}
      <Doubts {...props} />
      <LeftOut {...props} />
      {awaitsCheck(deck) && <HowRead {...props} />}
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
        fields={wordFields(deck)}
        idempotencyKey={idempotencyKey()}
      >
        {t("decks.copy")}
      </PostButton>
    </div>
  );
}

function Words({ viewer: { t }, deck: { id, words = "", frontWords = "" } }: DeckProps): Html {
  const languages = languageChoices(WORD_LANGUAGES, t);
  const choices: Choice[] = needsWords(id) ? languages : [["", t("setup.none")], ...languages];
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
      {words && (
        <Select
          id="front-words"
          name="front-words"
          label={t("fields.front-words")}
          value={frontWords}
          choices={[["", t("decks.picturesOnFronts")], ...languages]}
        />
      )}
      <button type="submit" class="button without-script">{t("decks.show")}</button>
      {!words && <small>{t("learn.chooseWords")}</small>}
    </form>
  );
}

function Sharing({ viewer, deck, gentle }: DeckProps & AboutTheOwner): Html {
  const [{ t }, { id, title }, words] = [viewer, deck, wordFields(deck)];
  // CSV and JSON hold only texts, so they would be empty for a deck of pictures or sounds.
  const hasWords = textsOf(deck).some((sides) => sides.every(Boolean));
  const files: Record<string, DeckFile> = hasWords
    ? { ZIP: "deck.zip", CSV: "pairs.csv", JSON: "pairs.json" }
    : { ZIP: "deck.zip" };
  return (
    <Panel
      id="share"
      title={t("decks.share")}
      art="balloon"
      lead={isArtDeck(id) ? undefined : t("decks.private")}
    >
      <Share
        viewer={viewer}
        path={gentle ? to.setup({ ...gentle, invited: true }) : to.deckPlay(id, words)}
      />
      <p class="links">
        <a href={to.deckPrint(id, words)}>{t("decks.print")}</a>
        {Object.entries(files).map(([format, file]) => (
          <a href={to.deckFile(id, file, words)}>{t("decks.export", { format })}</a>
        ))}
      </p>
      <small>{t("decks.zipKeeps")} {hasWords && t("decks.csvKeeps")}</small>
      <EmbedCode viewer={viewer} path={to.embeddedDeck(id, words)} title={title} />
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
