import { type DeckPair, SIDES } from "@/decks/deck.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Alert } from "@/views/parts/fields.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { EDITOR_SCRIPTS } from "./adding.tsx";
import { placeInDeck } from "./pairs.tsx";
import { asDrawn, type EditorProps } from "./props.ts";
import { awaitsCheck } from "./reading.tsx";
import { SideFields } from "./sides.tsx";
import { Unsaved } from "./unsaved.tsx";

/** Renders the form that changes one pair, and the way to remove it. */
export function PairPage(props: EditorProps & { pair: DeckPair }): Html {
  const { viewer, deck, pair, typed, problem } = props;
  const { t } = viewer;
  const place = deck.pairs.indexOf(pair);
  const title = t("decks.pairOf", { place: place + 1, count: deck.pairs.length });
  const drawn = asDrawn(valuesOf(pair), typed);
  return (
    <Page viewer={viewer} sheet="teaching" title={title} scripts={EDITOR_SCRIPTS}>
      <Alert problem={problem} />
      <Form
        id="pair"
        class="panel"
        action={to.pair(deck.id, pair.id)}
        fields={drawn}
        multipart={t("decks.uploading")}
      >
        <h1>{title}</h1>
        <Unsaved t={t} />
        {awaitsCheck(deck) && deck.list?.ids?.includes(pair.id) && (
          <a href={to.deckPanel(deck.id, "reading")}>{t("decks.checkFirst")}</a>
        )}
        <SideFields {...props} />
        <div class="actions">
          <button type="submit" class="button primary" name="then" value="list">
            {t("site.save")}
          </button>
          {place + 1 < deck.pairs.length && (
            <button type="submit" class="button" name="then" value="next">
              {t("decks.saveAndNext")}
            </button>
          )}
        </div>
      </Form>
      <div class="actions apart">
        <a class="button" href={placeInDeck(deck, place)}>{t("decks.see")}</a>
        <PostButton
          action={to.pairDeletion(deck.id, pair.id)}
          fields={{ place }}
          class="button danger"
        >
          {t("decks.removePair")}
        </PostButton>
      </div>
    </Page>
  );
}

function valuesOf(pair: DeckPair): Record<string, string> {
  return Object.fromEntries(SIDES.flatMap((at) => {
    const { text = "", name = "", picture = "", sound = "" } = pair[at] ?? {};
    return [[at, text], [`${at}-name`, name], [`${at}-picture`, picture], [`${at}-sound`, sound]];
  }));
}
