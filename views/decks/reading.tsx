import { type Deck, SIDES } from "@/decks/deck.ts";
import type { SheetLabel } from "@/decks/list/reading.ts";
import { messagesIn, type Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { type Choice, Select } from "@/views/parts/fields.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { noteText } from "./causes.ts";
import { DeckOfEachSheet, separatorName } from "./doubts.tsx";
import { FirstRows } from "./first_rows.tsx";
import { type EditorProps, type ReadingProps, STAY } from "./props.ts";

const MAX_NOTES = 200;

// The fields by which a list is read otherwise.
const CHOICE = /^(?:separator|front|back|wrapped|header|encoding|sheet|column-\d+)$/;

// Each encoding on offer, and a language that it is known by.
const ENCODINGS = {
  "windows-1252": "en",
  macintosh: "fr",
  ibm850: "de",
  "windows-1250": "pl",
  ibm852: "cs",
  "windows-1251": "ru",
  "koi8-u": "uk",
  "windows-1253": "el",
  "windows-1254": "tr",
  "windows-1255": "he",
  "windows-1256": "ar",
  "windows-1257": "lt",
  "windows-1258": "vi",
  "windows-874": "th",
  shift_jis: "ja",
  "euc-jp": "ja",
  gbk: "zh-Hans",
  big5: "zh-Hant",
  "euc-kr": "ko",
  "utf-8": "",
};

/** Tells whether a deck's owner has yet to say that the reading of its last list looks right. */
export function awaitsCheck({ list }: Deck): boolean {
  return list?.ids !== undefined && list.reading.firstRows !== undefined && !list.checked;
}

/**
 * Shows how the last list was read, with the ways to read it otherwise while that can be done. It is
 * folded once the owner has checked it.
 */
export function HowRead(editor: EditorProps): Html | null {
  const { viewer: { t }, deck, typed } = editor;
  if (!deck.list) return null;
  const { ids, reading } = deck.list;
  const props = { ...editor, reading };
  const refused = [...typed?.keys() ?? []].some((name) => CHOICE.test(name)) &&
    !typed?.has("pair") && !typed?.has("mends");
  const choosers = (
    <>
      {reading.columns > 1 && <FirstRows {...props} />}
      {reading.sheets && <Sheets {...props} sheets={reading.sheets} />}
    </>
  );
  if (!awaitsCheck(deck)) {
    return (
      <Fold title={t("decks.reading")} id="reading" open={refused}>
        {ids ? choosers : <p>{t("problems.deck.list-closed")}</p>}
        {ids && <Adjustments {...props} />}
        <Notes {...props} />
      </Fold>
    );
  }
  return (
    <Panel
      id="reading"
      title={t("decks.reading")}
      art="books"
      lead={reading.columns > 1 ? undefined : t("decks.oneColumn")}
    >
      {choosers}
      <Fold title={t("decks.moreWays")} open={refused}>
        <Adjustments {...props} />
        <Notes {...props} />
      </Fold>
      <PostButton
        action={to.deckPanel(deck.id, "pairs")}
        fields={{ checked: "on", ...STAY }}
        class="button primary"
      >
        {t("fields.checked")}
      </PostButton>
    </Panel>
  );
}

function Sheets({ sheets, ...props }: ReadingProps & { sheets: SheetLabel[] }): Html {
  const { viewer: { t }, deck } = props;
  const action = to.deckPanel(deck.id, "reading");
  const isAsked = awaitsCheck(deck) && props.reading.doubts.some(({ about }) => about === "sheet");
  const chips = sheets.map(({ key, name, chosen }) => (
    <label class="chip">
      <input type="checkbox" name="sheet" value={key} checked={chosen} />
      <bdi>{name}</bdi>
    </label>
  ));
  return (
    <>
      <Form class="stacked-form" action={action} fields={STAY}>
        <fieldset class="sheets">
          <legend>{t("decks.sheets")}</legend>
          {chips}
        </fieldset>
        <button type="submit" class="button">{t("decks.readSheets")}</button>
      </Form>
      {!isAsked && (
        <div class="actions">
          <PostButton action={action} fields={{ sheet: "all", ...STAY }}>
            {t("decks.allSheets")}
          </PostButton>
          <DeckOfEachSheet {...props} />
        </div>
      )}
    </>
  );
}

// Says which columns were paired, and where they came from.
function pairingText(reading: ReadingProps["reading"], t: Translator): string {
  const { separator, sheet, sheets } = reading;
  const [front, back] = SIDES.map((side) => [reading[side]].flat().join(" + "));
  if (front === back) return t("decks.oneColumn");
  if (separator === "json") return t("decks.columnsPaired", { front, back });
  if (sheet === undefined) {
    return t("decks.columnsRead", { separator: separatorName(separator, t), front, back });
  }
  const read = sheets?.filter(({ chosen }) => chosen).map(({ name }) => name) ?? [];
  return t("decks.sheetRead", { sheet: read.length > 1 ? t.and(read) : sheet, front, back });
}

function Notes({ viewer: { t }, reading }: ReadingProps): Html {
  const { notes } = reading;
  const more = notes.slice(MAX_NOTES).map(({ line }) => line).join(", ");
  return (
    <ul id="lines" class="notes">
      <li>{pairingText(reading, t)}</li>
      {notes.slice(0, MAX_NOTES).map((note) => <li>{noteText(note, t)}</li>)}
      {more && <li>{t("decks.moreNotes", { lines: more })}</li>}
    </ul>
  );
}

function Adjustments(props: ReadingProps): Html {
  const { viewer: { t }, deck, reading: { separator, header, sheet, encoding } } = props;
  const action = to.deckPanel(deck.id, "reading");
  const known = new Set([separator, ...messagesIn("decks.separators").keys()]);
  const separators = [...known].map((name): Choice => [name, separatorName(name, t)]);
  return (
    <>
      {sheet === undefined && separator !== "json" && (
        <Form class="chooser" action={action} fields={STAY}>
          <Select
            name="separator"
            label={t("fields.separator")}
            value={separator}
            choices={separators}
          />
          <button type="submit" class="button">{t("decks.readAgain")}</button>
        </Form>
      )}
      {encoding && <Encodings {...props} />}
      {deck.list?.choices.wrapped !== undefined && <Wrapping {...props} />}
      <PostButton action={action} fields={{ header: header ? "off" : "on", ...STAY }}>
        {header ? t("decks.keepFirstRow") : t("decks.dropFirstRow")}
      </PostButton>
    </>
  );
}

function Wrapping({ viewer: { t }, deck }: ReadingProps): Html {
  return (
    <Form class="chooser" action={to.deckPanel(deck.id, "reading")} fields={STAY}>
      <Select
        name="wrapped"
        label={t("fields.wrapped")}
        value={deck.list?.choices.wrapped ? "on" : "off"}
        choices={[["on", t("site.yes")], ["off", t("site.no")]]}
      />
      <button type="submit" class="button">{t("decks.readAgain")}</button>
    </Form>
  );
}

function Encodings({ viewer: { t }, deck, reading: { encoding = "" } }: ReadingProps): Html {
  const choices = Object.entries({ [encoding]: "", ...ENCODINGS }).map(
    ([name, language]): Choice => {
      return [name, language ? `${t.languageName(language)} (${name})` : name];
    },
  );
  return (
    <Form class="chooser" action={to.deckPanel(deck.id, "reading")} fields={STAY}>
      <Select
        name="encoding"
        label={t("decks.doubts.encoding")}
        value={encoding}
        choices={choices}
      />
      <button type="submit" class="button">{t("decks.readAgain")}</button>
    </Form>
  );
}
