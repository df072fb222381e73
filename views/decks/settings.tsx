import { type Deck, DECK_LIMITS, type SideName, SIDES } from "@/decks/deck.ts";
import { SIDE_LANGUAGES } from "@/decks/languages.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { type Choice, Input, Radios, Select } from "@/views/parts/fields.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { languageChoices } from "@/views/parts/languages.ts";
import { Panel } from "@/views/parts/panel.tsx";
import { asDrawn, type EditorProps, STAY } from "./props.ts";
import { Unsaved } from "./unsaved.tsx";

type Values = Record<"title" | `${SideName}-language` | "listening" | "captions", string>;

/** Renders what holds for a whole deck: its title, its languages, and how its cards are played. */
export function DeckSettings(props: EditorProps): Html {
  const { viewer: { t }, deck, typed, problem } = props;
  const held = valuesOf(deck);
  const values: Values = { ...held, ...Object.fromEntries(typed ?? []) };
  const matching: Choice[] = [["off", t("decks.matchTwins")], ["on", t("decks.matchCaptions")]];
  return (
    <Panel id="settings" title={t("decks.settings")} art="palette">
      <Form
        id="whole"
        class="stacked-form"
        action={to.deckPanel(deck.id, "settings")}
        fields={{ ...asDrawn(held, typed), ...STAY }}
      >
        <Unsaved t={t} />
        <Input
          name="title"
          label={t("fields.title")}
          value={values.title}
          most={DECK_LIMITS.title}
          problem={problem}
        />
        <Voices {...props} values={values} />
        {deck.pairs.some(({ front, back }) => front.picture && !front.text && !back) && (
          <Radios
            name="captions"
            label={t("fields.captions")}
            value={values.captions}
            choices={matching}
          />
        )}
        <div class="actions">
          <button id="save" type="submit" class="button primary">{t("site.save")}</button>
          <p class="added" role="status">{props.saved && t("decks.saved")}</p>
        </div>
      </Form>
      {deck.pairs.some(({ back }) => back) && <Swap {...props} />}
    </Panel>
  );
}

function Voices({ viewer: { t }, deck, values }: EditorProps & { values: Values }): Html {
  const known = [...SIDE_LANGUAGES, ...SIDES.flatMap((side) => deck.languages[side] ?? [])];
  const languages: Choice[] = [["", t("decks.anyLanguage")], ...languageChoices(known, t)];
  const heard = (["off", ...SIDES] as const).map((
    side,
  ): Choice => [side, t(`decks.listening.${side}`)]);
  return (
    <>
      <div class="two-up">
        {SIDES.map((side) => (
          <Select
            name={`${side}-language`}
            label={t(`decks.language.${side}`)}
            value={values[`${side}-language`]}
            choices={languages}
          />
        ))}
      </div>
      <Radios
        name="listening"
        label={t("fields.listening")}
        value={values.listening}
        choices={heard}
      />
      <small>{t("decks.listeningHint")}</small>
    </>
  );
}

function Swap({ viewer: { t }, deck }: EditorProps): Html {
  return (
    <PostButton
      action={to.deckPanel(deck.id, "pairs")}
      fields={{ swap: deck.swapped ? "off" : "on", ...STAY }}
    >
      {t("decks.swap")}
    </PostButton>
  );
}

function valuesOf({ title, languages, listening, matchCaptions }: Deck): Values {
  return {
    title,
    "front-language": languages.front ?? "",
    "back-language": languages.back ?? "",
    listening: listening ?? "off",
    captions: matchCaptions ? "on" : "off",
  };
}
