import { type Change, changed } from "@/features/games/setup/change.ts";
import { type Settled, settled, withChoices } from "@/features/games/setup/settle.ts";
import { type Choices, deckChosen, resolveOptions } from "@/game/setup.ts";
import { Refusal } from "@/routes/refusal.ts";
import type { Store } from "@/store/store.ts";
import { readValidChoices } from "./changes.ts";
import { pairsHeld } from "./decks.ts";
import { clashRefusal, readSetup, unknownDeck } from "./form.ts";
import { wordlessDeck } from "./words.ts";

/** Returns the playable set-up that is nearest to some fields, after some changes. */
export async function drafted(
  store: Store,
  fields: URLSearchParams,
  changes: Change[] = [],
): Promise<Settled> {
  let setup = await settledWithDeck(store, readValidChoices(fields));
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
  const frontWords = words && choices["front-words"] || undefined;
  return settled(withChoices(choices, { words, "front-words": frontWords }), held);
}
