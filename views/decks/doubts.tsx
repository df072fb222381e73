import type { Answer, Doubt, ListChoices } from "@/decks/list/reading.ts";
import { messagesIn, type Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { type Fields, Form } from "@/views/parts/form.tsx";
import { PanelTitle } from "@/views/parts/panel.tsx";
import type { DeckProps } from "./props.ts";

/** Asks about each guess in the last import that may be wrong, with a sample of every answer. */
export function Doubts(props: DeckProps): Html {
  const { list } = props.deck;
  const doubts = list?.ids ? list.reading.doubts : [];
  return <>{doubts.map((doubt) => <Question {...props} doubt={doubt} />)}</>;
}

/** Names a separator, or gives its own text if it has no name. */
export function separatorName(separator: string, t: Translator): string {
  const named = messagesIn("decks.separators").get(separator);
  return named ? t(named) : separator;
}

function Question({ doubt: { about, answers }, ...props }: DeckProps & { doubt: Doubt }): Html {
  return (
    <section class="panel doubt" data-guess={about}>
      <PanelTitle title={props.viewer.t(`decks.doubts.${about}`)} art="question" />
      <div>{answers.map((answer) => <Reply {...props} about={about} answer={answer} />)}</div>
    </section>
  );
}

function Reply(props: DeckProps & { about: Doubt["about"]; answer: Answer }): Html {
  const { viewer: { t }, deck, about, answer: { choices, label, sample, chosen } } = props;
  const name = about === "header"
    ? t(choices.header ? "decks.dropFirstRow" : "decks.keepFirstRow")
    : separatorName(label, t);
  return (
    <Form action={to.deckPanel(deck.id, "news")} fields={fieldsOf(choices)}>
      <button type="submit" class={chosen ? "taken" : undefined}>
        <b>{chosen ? t("decks.asRead", { name }) : name}</b>
        {sample.map((sides) => <span>{sides.map((side) => <bdi>{side}</bdi>)}</span>)}
      </button>
    </Form>
  );
}

function fieldsOf({ header, ...choices }: ListChoices): Fields {
  return { ...choices, header: header === undefined ? undefined : header ? "on" : "off" };
}
