import type { ListReport } from "@/decks/deck.ts";
import type { Note } from "@/decks/list/reading.ts";
import { messagesIn, type Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { type Choice, Select } from "@/views/parts/fields.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { separatorName } from "./doubts.tsx";
import type { EditorProps } from "./props.ts";

type Props = EditorProps & Pick<ListReport, "reading">;

const MAX_NOTES = 200;
const MAX_COLUMNS = 100;
const LONGEST_NAME = 30;
const CHOICES = ["separator", "front", "header", "encoding"];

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

/** Tells, folded, how the last list was read, with the ways to read it otherwise while that can be done. */
export function HowRead(props: EditorProps): Html | null {
  const { viewer: { t }, deck: { list }, typed } = props;
  if (!list?.ids) return null;
  const refused = !typed?.has("pair") && CHOICES.some((name) => typed?.has(name));
  return (
    <Fold title={t("decks.reading")} id="reading" open={refused}>
      <Notes {...props} reading={list.reading} />
      <Adjustments {...props} reading={list.reading} />
    </Fold>
  );
}

function Notes({ viewer: { t }, reading }: Props): Html {
  const { notes, front, back, sheet } = reading;
  const separator = separatorName(reading.separator, t);
  const columns = sheet === undefined
    ? t("decks.columnsRead", { separator, front, back })
    : t("decks.sheetRead", { sheet, front, back });
  const more = notes.slice(MAX_NOTES).map(({ line }) => line).join(", ");
  return (
    <ul id="lines" class="notes">
      <li>{front === back ? t("decks.oneColumn") : columns}</li>
      {notes.slice(0, MAX_NOTES).map((note) => <li>{noteText(note, t)}</li>)}
      {more && <li>{t("decks.moreNotes", { lines: more })}</li>}
    </ul>
  );
}

function noteText(note: Note, t: Translator): string {
  return note.code === "repeat"
    ? t("decks.repeat", { line: note.line, of: note.of })
    : t(`decks.notes.${note.code}`, { line: note.line });
}

function Adjustments(props: Props): Html {
  const { viewer: { t }, deck, reading: { separator, header, sheet, columns, encoding } } = props;
  const action = to.deckPanel(deck.id, "reading");
  const known = new Set([separator, ...messagesIn("decks.separators").keys()]);
  const separators = [...known].map((name): Choice => [name, separatorName(name, t)]);
  return (
    <>
      {sheet === undefined && (
        <Form class="chooser" action={action}>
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
      {columns > 2 && <Columns {...props} />}
      <PostButton action={action} fields={{ header: header ? "off" : "on" }}>
        {header ? t("decks.keepFirstRow") : t("decks.dropFirstRow")}
      </PostButton>
    </>
  );
}

function Encodings({ viewer: { t }, deck, reading: { encoding = "" } }: Props): Html {
  const choices = Object.entries({ [encoding]: "", ...ENCODINGS }).map(
    ([name, language]): Choice => {
      return [name, language ? `${t.languageName(language)} (${name})` : name];
    },
  );
  return (
    <Form class="chooser" action={to.deckPanel(deck.id, "reading")}>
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

function Columns({ viewer: { t }, deck, reading }: Props): Html {
  const choices = Array.from(
    { length: Math.min(reading.columns, MAX_COLUMNS) },
    (_, at): Choice => {
      const name = [...reading.columnNames[at] ?? ""].slice(0, LONGEST_NAME).join("");
      return [`${at + 1}`, name ? `${at + 1}: ${name}` : `${at + 1}`];
    },
  );
  return (
    <Form class="chooser" action={to.deckPanel(deck.id, "reading")}>
      <Select name="front" label={t("fields.front")} value={`${reading.front}`} choices={choices} />
      <Select name="back" label={t("fields.back")} value={`${reading.back}`} choices={choices} />
      <button type="submit" class="button">{t("decks.readAgain")}</button>
    </Form>
  );
}
