import { type Choices, deckChosen, resolveOptions } from "../../game/setup.ts";
import { type Change, changed } from "../../game/setup/change.ts";
import { type Settled, settled, withChoices } from "../../game/setup/settle.ts";
import type { Store } from "../../store/store.ts";
import { Refusal } from "../refusal.ts";
import { readLoosely } from "./setup_changes.ts";
import { pairsHeld } from "./setup_decks.ts";
import { clashRefusal, readSetup, unknownDeck } from "./setup_form.ts";
import { wordlessDeck } from "./setup_words.ts";

/** Returns the playable set-up that is nearest to some fields, after some changes. */
export async function drafted(
  store: Store,
  fields: URLSearchParams,
  changes: Change[] = [],
): Promise<Settled> {
  let setup = await settledWithDeck(store, readLoosely(fields));
  for (const change of changes) setup = await settledWithDeck(store, changed(setup, change));
  return setup;
}

/** Returns the refusal that Play would give to some fields, if any. */
export async function refusalOf(
  store: Store,
  fields: URLSearchParams,
): Promise<Refusal | undefined> {
  try {
    const { choices } = readSetup(fields);
    const held = await pairsHeld(store, deckChosen(choices));
    if (held === undefined) return unknownDeck();
    const options = resolveOptions(choices, held);
    return "clash" in options ? clashRefusal(options) : wordlessDeck(choices);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

async function settledWithDeck(store: Store, choices: Choices): Promise<Settled> {
  const held = await pairsHeld(store, deckChosen(choices));
  if (!held || held < 2) return settledWithDeck(store, withChoices(choices, { deck: undefined }));
  const words = choices.words && !wordlessDeck(choices) ? choices.words : undefined;
  return settled(withChoices(choices, { words }), held);
}
