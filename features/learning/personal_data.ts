import { isArtDeck } from "@/decks/art.ts";
import { wasMadeBy } from "@/features/decks/deck_index.ts";
import { dropGame, readGame } from "@/features/games/records.ts";
import { DAY, dayOf } from "@/lib/days.ts";
import { jsonArrayMember, type PersonalData } from "@/store/personal_data.ts";
import type { Store } from "@/store/store.ts";
import { type DeckAddress, keyOf } from "./learning.ts";
import { LEARNING, LEARNING_INDEX, readLearning, summariesOf } from "./records.ts";
import { dueOn } from "./schedule.ts";

/** A learner's progress in each of their decks. */
export const learningData: PersonalData = {
  async *export(store, learner) {
    const decks = await summariesOf(store, learner);
    if (decks.length > 0) {
      yield* jsonArrayMember("learning", decks, ({ deck }) => progressData(store, learner, deck));
    }
  },
  async erase(store, learner) {
    for (const { deck } of await summariesOf(store, learner)) {
      await forgetDeck(store, learner, deck);
    }
  },
};

/** Deletes a learner's progress in one deck, and their latest round of it. */
export function forgetDeck(store: Store, learner: string, deck: DeckAddress): Promise<void> {
  return store.change(async (draft) => {
    const round = (await readLearning(draft, learner, deck))?.round;
    const game = round && await readGame(draft, round);
    if (game) dropGame(draft, game);
    draft.remove(LEARNING, [learner, keyOf(deck)]);
    draft.remove(LEARNING_INDEX, [learner, keyOf(deck)]);
  });
}

async function progressData(
  store: Store,
  learner: string,
  deck: DeckAddress,
): Promise<object | undefined> {
  const learning = await readLearning(store, learner, deck);
  const pairs = Object.entries(learning?.memories ?? {}).map(([id, memory]) => {
    const [, interval, stability, difficulty, misses] = memory;
    return {
      id: Number(id),
      due: dayOf(dueOn(memory) * DAY),
      interval,
      stability,
      difficulty,
      misses,
    };
  });
  // The id of another person's deck gives access to all of it.
  const isKnown = isArtDeck(deck.id) || await wasMadeBy(store, deck.id, learner);
  return learning && { deck: isKnown ? deck : { id: "" }, pairs };
}
