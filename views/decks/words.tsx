import type { WordDeck } from "../../decks/deck.ts";
import type { Note } from "../../decks/list/reading.ts";
import { Hidden, Input, Press, TextBox } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import { DataTable } from "../parts/table.tsx";
import type { Html } from "../jsx.ts";
import type { Words } from "../words/languages.ts";
import type { Editing } from "./editing.ts";

type Props = Editing<WordDeck>;

interface PickerProps {
  action: string;
  name: string;
  label: string;
  current: string | number;
  choices: [value: string | number, label: string | number][];
  /** What must stay as it is while this one thing changes. */
  kept?: Record<string, number>;
}

const MOST_NOTES = 200;
const MOST_COLUMNS = 12;

/** Draws how a list was read, its pairs, and for its owner the ways to change both. */
export function WordDeckPanels(props: Props): Html {
  const { viewer: { words }, deck: { reading }, mine } = props;
  const rows = reading.pairs.map((pair) => pair.map((side) => <bdi>{side}</bdi>));
  return (
    <>
      <Panel id="reading" title={words.decks.reading}>
        <Notes {...props} />
        {mine && <Adjustments {...props} />}
      </Panel>
      {mine && <Editor {...props} />}
      <Panel title={words.figures.pairs}>
        <DataTable class="words" heads={[words.fields.front, words.fields.back]} rows={rows} />
      </Panel>
    </>
  );
}

function Notes({ viewer: { words }, deck: { reading } }: Props): Html {
  const { notes, front, back, separator } = reading;
  const { decks } = words;
  const named: Record<string, string> = decks.separators;
  const shown = Object.hasOwn(named, separator) ? named[separator] : separator;
  return (
    <ul class="notes">
      <li>{front === back ? decks.oneColumn : decks.columnsRead(shown, front, back)}</li>
      {notes.slice(0, MOST_NOTES).map((note) => <li>{noteText(note, words)}</li>)}
      {notes.length > MOST_NOTES && (
        <li>{decks.moreNotes(notes.slice(MOST_NOTES).map(({ line }) => line))}</li>
      )}
    </ul>
  );
}

function noteText(note: Note, { decks }: Words): string {
  return note.code === "repeat"
    ? decks.repeat(note.line, note.of)
    : decks.notes[note.code](note.line);
}

function Adjustments(props: Props): Html {
  const { viewer: { words: { decks, fields } }, deck: { id, reading } } = props;
  const { separator, front, back, header } = reading;
  const action = `/decks/${id}#reading`;
  const separators = { name: "separator", label: fields.separator, current: separator };
  return (
    <>
      <Picker action={action} choices={Object.entries(decks.separators)} {...separators} />
      {reading.columns > 2 && <ColumnPickers action={action} {...props} />}
      <div class="actions">
        <Press action={action} fields={{ header: header ? "off" : "on" }}>
          {header ? decks.keepFirstRow : decks.dropFirstRow}
        </Press>
        {front !== back && (
          <Press action={action} fields={{ front: back, back: front }}>{decks.swap}</Press>
        )}
      </div>
    </>
  );
}

function ColumnPickers({ action, viewer, deck }: Props & { action: string }): Html {
  const { front, back, columns } = deck.reading;
  const { fields } = viewer.words;
  const length = Math.min(columns, MOST_COLUMNS);
  const choices: PickerProps["choices"] = Array.from({ length }, (_, at) => [at + 1, at + 1]);
  const both = { action, choices };
  return (
    <>
      <Picker name="front" label={fields.front} current={front} kept={{ back }} {...both} />
      <Picker name="back" label={fields.back} current={back} kept={{ front }} {...both} />
    </>
  );
}

function Picker({ action, name, label, current, choices, kept }: PickerProps): Html {
  const buttons = choices.map(([value, text]) => (
    <button type="submit" name={name} value={value} aria-pressed={String(value === current)}>
      {text}
    </button>
  ));
  return (
    <form method="post" action={action}>
      <Hidden fields={kept} />
      <fieldset class="radios">
        <legend>{label}</legend>
        {buttons}
      </fieldset>
    </form>
  );
}

function Editor({ viewer: { words }, deck, typed, problem }: Props): Html {
  const [title, text] = [typed?.get("title") ?? deck.title, typed?.get("text") ?? deck.source];
  return (
    <details class="panel" open={problem && typed?.has("title")}>
      <summary>{words.decks.edit}</summary>
      <form
        class="stacked-form"
        method="post"
        action={`/decks/${deck.id}`}
        enctype="multipart/form-data"
      >
        <Input name="title" label={words.fields.title} value={title} problem={problem} />
        <TextBox name="text" label={words.fields.text} value={text} rows={12} problem={problem} />
        <button type="submit" class="button primary">{words.site.save}</button>
      </form>
    </details>
  );
}
