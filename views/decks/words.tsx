import type { WordDeck } from "../../decks/deck.ts";
import type { Note } from "../../decks/list/reading.ts";
import { messagesIn, type Translator } from "../../locales/locales.ts";
import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { type Choice, Input, TextBox } from "../parts/form.tsx";
import { Form, Press } from "../parts/post.tsx";
import { Panel } from "../parts/panel.tsx";
import { DataTable } from "../parts/table.tsx";
import type { Editing } from "./editing.ts";

type Props = Editing<WordDeck>;

interface PickerProps {
  action: string;
  name: string;
  label: string;
  current: string | number;
  choices: (readonly [value: string | number, label: string | number])[];
  /** What must stay as it is while this one thing changes. */
  kept?: Record<string, number>;
}

const MOST_NOTES = 200;
const MOST_COLUMNS = 12;

/** Draws how a list was read, its pairs, and for its owner the ways to change both. */
export function WordDeckPanels(props: Props): Html {
  const { viewer: { t }, deck: { reading }, mine } = props;
  const rows = reading.pairs.map((pair) => pair.map((side) => <bdi>{side}</bdi>));
  return (
    <>
      <Panel id="reading" title={t("decks.reading")} art="owl">
        <Notes {...props} />
        {mine && <Adjustments {...props} />}
      </Panel>
      {mine && <Editor {...props} />}
      <Panel title={t("figures.pairs")} art="memo">
        <DataTable class="words" heads={[t("fields.front"), t("fields.back")]} rows={rows} />
      </Panel>
    </>
  );
}

function Notes({ viewer: { t }, deck: { reading } }: Props): Html {
  const { notes, front, back, separator } = reading;
  const named = messagesIn("decks.separators").get(separator);
  const shown = named ? t(named) : separator;
  return (
    <ul class="notes">
      <li>
        {front === back
          ? t("decks.oneColumn")
          : t("decks.columnsRead", { separator: shown, front, back })}
      </li>
      {notes.slice(0, MOST_NOTES).map((note) => <li>{noteText(note, t)}</li>)}
      {notes.length > MOST_NOTES && (
        <li>
          {t("decks.moreNotes", {
            lines: notes.slice(MOST_NOTES).map(({ line }) => line).join(", "),
          })}
        </li>
      )}
    </ul>
  );
}

function noteText(note: Note, t: Translator): string {
  return note.code === "repeat"
    ? t("decks.repeat", { line: note.line, of: note.of })
    : t(`decks.notes.${note.code}`, { line: note.line });
}

function Adjustments(props: Props): Html {
  const { viewer: { t }, deck: { id, reading } } = props;
  const { separator, front, back, header } = reading;
  const action = `${to.deck(id)}#reading`;
  const separators = [...messagesIn("decks.separators")].map((
    [name, key],
  ): Choice => [name, t(key)]);
  return (
    <>
      <Picker
        action={action}
        name="separator"
        label={t("fields.separator")}
        current={separator}
        choices={separators}
      />
      {reading.columns > 2 && <ColumnPickers action={action} {...props} />}
      <div class="actions">
        <Press action={action} fields={{ header: header ? "off" : "on" }}>
          {header ? t("decks.keepFirstRow") : t("decks.dropFirstRow")}
        </Press>
        {front !== back && (
          <Press action={action} fields={{ front: back, back: front }}>{t("decks.swap")}</Press>
        )}
      </div>
    </>
  );
}

function ColumnPickers({ action, viewer, deck }: Props & { action: string }): Html {
  const { front, back, columns } = deck.reading;
  const { t } = viewer;
  const length = Math.min(columns, MOST_COLUMNS);
  const choices: PickerProps["choices"] = Array.from({ length }, (_, at) => [at + 1, at + 1]);
  const both = { action, choices };
  return (
    <>
      <Picker name="front" label={t("fields.front")} current={front} kept={{ back }} {...both} />
      <Picker name="back" label={t("fields.back")} current={back} kept={{ front }} {...both} />
    </>
  );
}

function Picker({ action, name, label, current, choices, kept }: PickerProps): Html {
  const buttons = choices.map(([value, text]) => (
    <button type="submit" name={name} value={value} aria-pressed={value === current}>
      {text}
    </button>
  ));
  return (
    <Form action={action} fields={kept}>
      <fieldset class="radios">
        <legend>{label}</legend>
        {buttons}
      </fieldset>
    </Form>
  );
}

function Editor({ viewer: { t }, deck, typed, problem }: Props): Html {
  const [title, text] = [typed?.get("title") ?? deck.title, typed?.get("text") ?? deck.source];
  return (
    <details class="panel" open={problem && typed?.has("title")}>
      <summary>{t("decks.edit")}</summary>
      <Form class="stacked-form" action={to.deck(deck.id)} multipart>
        <Input name="title" label={t("fields.title")} value={title} problem={problem} />
        <TextBox name="text" label={t("fields.text")} value={text} rows={12} problem={problem} />
        <button type="submit" class="button primary">{t("site.save")}</button>
      </Form>
    </details>
  );
}
