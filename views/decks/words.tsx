import type { WordDeck } from "../../decks/deck.ts";
import type { Note } from "../../decks/list/reading.ts";
import { Hidden, Input, Press, TextBox } from "../parts/form.tsx";
import { Table } from "../parts/table.tsx";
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
      <section id="reading" class="panel">
        <h2>{words.decks.reading}</h2>
        <Notes {...props} />
        {mine && <Adjustments {...props} />}
      </section>
      {mine && <Editor {...props} />}
      <section class="panel">
        <h2>{words.figures.pairs}</h2>
        <Table class="words" heads={[words.fields.front, words.fields.back]} rows={rows} />
      </section>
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

function Adjustments({ viewer: { words }, deck: { id, reading } }: Props): Html {
  const { separator, front, back, header } = reading;
  const { decks, fields } = words;
  const action = `/decks/${id}#reading`;
  const count = reading.columns > 2 ? Math.min(reading.columns, MOST_COLUMNS) : 0;
  const columns = Array.from(
    { length: count },
    (_, index): [number, number] => [index + 1, index + 1],
  );
  return (
    <>
      <Picker
        {...{ action, name: "separator", label: fields.separator, current: separator }}
        choices={Object.entries(decks.separators)}
      />
      <Picker
        {...{ action, name: "front", label: fields.front, current: front }}
        choices={columns}
        kept={{ back }}
      />
      <Picker
        {...{ action, name: "back", label: fields.back, current: back }}
        choices={columns}
        kept={{ front }}
      />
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

function Picker({ action, name, label, current, choices, kept }: PickerProps): Html | null {
  if (choices.length === 0) return null;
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
