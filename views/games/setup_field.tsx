import { ART_DECKS } from "../../decks/art.ts";
import { type DeckLabel, isDeckId } from "../../decks/deck.ts";
import { defaultOptions, variesByMode } from "../../game/modes.ts";
import { type Mode, type Option, type OptionName, OPTIONS } from "../../game/options.ts";
import type { SetupField } from "../../game/setup.ts";
import { type MessageGroup, messagesIn } from "../../locales/locales.ts";
import type { Html } from "../html.ts";
import { type Choice, type FieldProps, Input, Select, Switch, TextBox } from "../parts/form.tsx";
import type { Problem, Viewer } from "../viewer.ts";

/** A set-up as it is filled in so far. */
export interface SetupProps {
  viewer: Viewer;
  mode: Mode;
  /** What was typed, with choices and the deck in lower case, and switches `on` or `off`. */
  fields: Record<string, string>;
  decks: DeckLabel[];
  problem?: Problem;
}

type OptionProps = SetupProps & { name: OptionName };

/** Draws one field of a set-up, as the control that suits its kind. */
export function Field({ name, ...props }: SetupProps & { name: SetupField }): Html {
  const field = described(props, name);
  if (name === "size") return <Input {...field} numeric />;
  if (name === "names") return <TextBox {...field} rows={2} />;
  const option: Option = OPTIONS[name];
  switch (option.kind) {
    case "whole":
    case "wait":
      return <NumberField {...props} name={name} numeric={option.kind === "whole"} />;
    case "switch":
      return <SwitchField {...props} name={name} />;
    case "choice":
      return <ChoiceField {...props} name={name} choices={option.choices} />;
    case "deck":
      return <Select {...field} choices={deckChoices(props, field.value ?? "")} />;
  }
}

function NumberField({ name, numeric, ...props }: OptionProps & { numeric: boolean }): Html {
  const usual = defaultOptions(props.mode)[name];
  const placeholder = typeof usual === "number" ? props.viewer.t.number(usual) : undefined;
  return <Input {...described(props, name)} placeholder={placeholder} numeric={numeric} />;
}

// A box that is not ticked sends nothing, so it cannot turn off what is on unless one says so.
function SwitchField({ name, ...props }: OptionProps): Html {
  const { t } = props.viewer;
  const field = described(props, name);
  const alwaysOff = !OPTIONS[name].usual && !variesByMode(name);
  if (alwaysOff) return <Switch {...field} on={field.value === "on"} />;
  const choices: Choice[] = [automatic(props), ["on", t("site.yes")], ["off", t("site.no")]];
  return <Select {...field} choices={choices} />;
}

// The choices are named in the group that is the option's plural, as `levels` is for `level`.
function ChoiceField(
  { name, choices, ...props }: OptionProps & { choices: readonly string[] },
): Html {
  const field = described(props, name);
  const group = `${name}s` as MessageGroup;
  const named = choices.map((choice): Choice => [choice, props.viewer.t.label(group, choice)]);
  if (variesByMode(name)) return <Select {...field} choices={[automatic(props), ...named]} />;
  return <Select {...field} value={field.value ?? String(OPTIONS[name].usual)} choices={named} />;
}

function deckChoices(props: SetupProps, chosen: string): Choice[] {
  const { viewer: { t }, decks } = props;
  const choices = [
    automatic(props),
    ...ART_DECKS.map((deck): Choice => [deck, t.label("artDecks", deck)]),
    ...decks.map(({ id, title }): Choice => [id, title]),
  ];
  const shared = isDeckId(chosen) && !decks.some(({ id }) => id === chosen);
  return shared ? [...choices, [chosen, t("setup.sharedDeck")]] : choices;
}

function automatic({ viewer: { t } }: SetupProps): Choice {
  return ["", t("setup.usual")];
}

function described({ viewer: { t }, fields, problem }: SetupProps, name: SetupField): FieldProps {
  const hint = messagesIn("setup.hints").get(name);
  return { name, label: t(`fields.${name}`), value: fields[name], hint: hint && t(hint), problem };
}
