import { ART_DECKS } from "../../decks/art.ts";
import type { DeckLabel } from "../../decks/deck.ts";
import { defaultOptions } from "../../game/modes.ts";
import { LEVELS, type Mode, MODES } from "../../game/options.ts";
import {
  Alert,
  type Choice,
  type FieldProps,
  Input,
  isOn,
  Radios,
  Select,
  Switch,
  TextBox,
} from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { Share } from "../parts/share.tsx";
import type { Child, Html } from "../jsx.ts";
import type { Problem, Viewer } from "../viewer.ts";
import { labelIn, modeWords } from "../words/labels.ts";

/** The fields that make up a set-up. */
export const SETUP_FIELDS = [
  "mode",
  "deck",
  "pairs",
  "size",
  "planes",
  "extra",
  "players",
  "names",
  "computers",
  "level",
  "online",
  "pause",
  "preview",
  "turns",
  "clock",
  "quick",
] as const;

type FieldName = typeof SETUP_FIELDS[number];

interface SetupProps {
  viewer: Viewer;
  fields: Record<string, string>;
  decks: DeckLabel[];
  problem?: Problem;
  /** Whether to show the link that leads to this set-up. */
  sharing?: boolean;
}

/** Draws the page on which every option of a game can be chosen. */
export function SetupPage(props: SetupProps): Html {
  const { viewer, fields, sharing } = props;
  const { setup } = viewer.words;
  return (
    <Page viewer={viewer} title={setup.title}>
      <h1>{setup.title}</h1>
      <p class="quiet">{setup.lead}</p>
      {sharing && (
        <Panel title={setup.link}>
          <Share viewer={viewer} path={`/new?${new URLSearchParams(fields)}`.slice(0, 2000)} />
        </Panel>
      )}
      <SetupForm {...props} />
    </Page>
  );
}

function SetupForm(props: SetupProps): Html {
  const { viewer: { words }, fields, problem } = props;
  const modes = MODES.map((mode): Choice => [mode, modeWords(words, mode).name]);
  return (
    <form class="stacked-form" method="post" action="/games">
      <Alert problem={problem} />
      <div
        hx-get="/new"
        hx-trigger="change"
        hx-include="closest form"
        hx-target="main"
        hx-swap="outerMorph"
        hx-sync="this:replace"
      >
        <Radios name="mode" label={words.fields.mode} value={modeIn(fields)} choices={modes} />
      </div>
      <BoardFields {...props} />
      <PlayerFields {...props} />
      <PaceFields {...props} />
      <div class="actions sticky">
        <button type="submit" class="button primary" name="remember">{words.site.play}</button>
        <button type="submit" class="button" name="share" formmethod="get" formaction="/new">
          {words.setup.share}
        </button>
      </div>
    </form>
  );
}

function BoardFields(props: SetupProps): Html {
  const { viewer: { words }, decks, fields } = props;
  const usual: Choice = ["", words.setup.usual];
  const offered = [
    ...ART_DECKS.map((deck): Choice => [deck, labelIn(words.artDecks, deck)]),
    ...decks.map(({ id, title }): Choice => [id, title]),
  ];
  if (/^\w{20}$/.test(fields.deck ?? "") && !decks.some(({ id }) => id === fields.deck)) {
    offered.push([fields.deck, words.setup.sharedDeck]);
  }
  const extra: Choice[] = [usual, ["on", words.site.yes], ["off", words.site.no]];
  return (
    <Group title={words.setup.board}>
      <Select {...field(props, "deck")} choices={[usual, ...offered]} />
      <Input {...field(props, "pairs")} numeric />
      <Input {...field(props, "size")} numeric />
      <Input {...field(props, "planes")} numeric />
      <Select {...field(props, "extra")} choices={extra} />
    </Group>
  );
}

function PlayerFields(props: SetupProps): Html {
  const { words } = props.viewer;
  const levels = LEVELS.map((level): Choice => [level, words.levels[level]]);
  return (
    <Group title={words.setup.people}>
      <Input {...field(props, "players")} numeric />
      <TextBox {...field(props, "names")} rows={2} />
      <Input {...field(props, "computers")} numeric />
      <Select {...field(props, "level")} value={props.fields.level ?? "medium"} choices={levels} />
      <Switch {...field(props, "online")} on={isOn(props.fields.online)} />
    </Group>
  );
}

function PaceFields(props: SetupProps): Html {
  return (
    <Group title={props.viewer.words.setup.pace}>
      <Input {...field(props, "pause")} />
      <Input {...field(props, "preview")} />
      <Input {...field(props, "turns")} numeric />
      <Input {...field(props, "clock")} numeric />
      <Switch {...field(props, "quick")} on={isOn(props.fields.quick)} />
    </Group>
  );
}

function Group({ title, children }: { title: string; children: Child }): Html {
  return (
    <fieldset class="panel fields">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

/** Returns the mode that a set-up's fields name, or else the default one. */
export function modeIn(fields: Record<string, string>): Mode {
  return MODES.find((mode) => mode === fields.mode?.trim().toLowerCase()) ?? "classic";
}

function field({ viewer: { words }, fields, problem }: SetupProps, name: FieldName): FieldProps {
  const hints: Partial<Record<FieldName, string>> = words.setup.hints;
  const usual: Partial<Record<FieldName, unknown>> = defaultOptions(modeIn(fields));
  const placeholder = typeof usual[name] === "number" ? words.number(usual[name]) : undefined;
  const label = words.fields[name];
  return { name, label, value: fields[name], hint: hints[name], placeholder, problem };
}
