import type { Answer, Doubt, ListChoices } from "@/decks/list/reading.ts";
import { messagesIn, type Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { type Fields, Form, PostButton } from "@/views/parts/form.tsx";
import { PanelTitle } from "@/views/parts/panel.tsx";
import { type DeckProps, STAY } from "./props.ts";

/** Asks about each guess in the last import that may be wrong, with a sample of every answer. */
export function Doubts(props: DeckProps): Html {
  const { list } = props.deck;
  const doubts = list?.ids && !list.checked ? list.reading.doubts : [];
  return <>{doubts.map((doubt) => <Question {...props} doubt={doubt} />)}</>;
}

/** Names a separator, or gives its own text if it has no name. */
export function separatorName(separator: string, t: Translator): string {
  const named = messagesIn("decks.separators").get(separator);
  return named ? t(named) : separator;
}

/** Renders the button that makes a deck of each sheet of the workbook that a deck was read from. */
export function DeckOfEachSheet({ viewer: { t, idempotencyKey }, deck }: DeckProps): Html {
  return (
    <PostButton action={to.deckSheets(deck.id)} idempotencyKey={idempotencyKey()}>
      {t("decks.deckOfEachSheet")}
    </PostButton>
  );
}

function Question({ doubt: { about, answers }, ...props }: DeckProps & { doubt: Doubt }): Html {
  // A long row of sheets is easier to take in with one sample each.
  const shown = answers.length > 4
    ? answers.map((answer) => ({ ...answer, sample: answer.sample.slice(0, 1) }))
    : answers;
  return (
    <section class="panel doubt" data-guess={about}>
      <PanelTitle title={props.viewer.t(`decks.doubts.${about}`)} art="question" />
      <div>{shown.map((answer) => <Reply {...props} about={about} answer={answer} />)}</div>
      {about === "sheet" && <DeckOfEachSheet {...props} />}
    </section>
  );
}

function Reply(props: DeckProps & { about: Doubt["about"]; answer: Answer }): Html {
  const { viewer: { t }, deck, about, answer } = props;
  const [{ choices, sample, chosen }, name] = [answer, answerName(about, answer, t)];
  return (
    <Form action={to.deckPanel(deck.id, "news")} fields={{ ...fieldsOf(choices), ...STAY }}>
      <button type="submit" class={chosen ? "taken" : undefined}>
        <b>{chosen ? t("decks.asRead", { name }) : name}</b>
        {sample.map((sides) => <span>{sides.map((side) => <bdi>{side}</bdi>)}</span>)}
      </button>
    </Form>
  );
}

function answerName(about: Doubt["about"], { choices, label }: Answer, t: Translator): string {
  switch (about) {
    case "header":
      return t(choices.header ? "decks.dropFirstRow" : "decks.keepFirstRow");
    case "wrapped":
      return t(choices.wrapped ? "decks.joinLines" : "decks.skipLines");
    case "separator":
      return separatorName(label, t);
    default:
      return choices.sheet === "all" ? t("decks.allSheets") : label;
  }
}

function fieldsOf(choices: ListChoices): Fields {
  const written = (value: unknown) => value === true ? "on" : value === false ? "off" : `${value}`;
  const given = Object.entries(choices).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, written(value)]));
}
