import { keepDeck } from "@/features/decks/records.ts";
import type { GameHooks } from "@/features/games/hooks.ts";
import { pairOf } from "@/game/game.ts";
import { missedPairs } from "@/game/misses.ts";
import { finalTable } from "@/game/table.ts";
import { DAY } from "@/lib/days.ts";
import type { Draft } from "@/store/draft.ts";
import { type Kind, YEAR } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import {
  type DeckAddress,
  keyOf,
  type Learning,
  type Summary,
  summaryOf,
  withRoundGraded,
} from "./learning.ts";

// The interval of a well-known pair can be longer than a year.
const LIFETIME = { kept: (): number => 2 * YEAR, lifetime: 2 * YEAR, grace: 30 * DAY };

/** Each learner's progress, by learner and deck. */
export const LEARNING: Kind<Learning> = { name: "learning", ...LIFETIME };

/** The summary of each of those, under the same ids. */
export const LEARNING_INDEX: Kind<Summary> = { name: "learning-index", ...LIFETIME };

/** Reads a learner's progress in a deck, from the store or as part of a change. */
export async function readLearning(
  from: Store | Draft,
  learner: string | undefined,
  deck: DeckAddress,
): Promise<Learning | undefined> {
  return learner ? await from.read(LEARNING, [learner, keyOf(deck)]) : undefined;
}

/** Drafts a learner's progress, and its summary. */
export function putLearning(draft: Draft, learner: string, learning: Learning): void {
  const ids = [learner, keyOf(learning.deck)];
  draft.put(LEARNING, ids, learning);
  draft.put(LEARNING_INDEX, ids, summaryOf(learning, draft.now()));
}

/** Lists the summaries of a learner's decks, the one that they last worked on first. */
export async function summariesOf(store: Store, learner: string | undefined): Promise<Summary[]> {
  const listed = learner ? await store.list(LEARNING_INDEX, [learner]) : [];
  return listed.map(({ value }) => value).sort((one, other) => other.day - one.day);
}

/** Reads the summary of a learner's progress in one deck, if they have begun it. */
export function readSummary(
  store: Store,
  learner: string,
  deck: DeckAddress,
): Promise<Summary | undefined> {
  return store.read(LEARNING_INDEX, [learner, keyOf(deck)]);
}

/** Keeps a learner's progress in all their decks for a full lifetime again. */
export async function renewLearning(store: Store, learner: string): Promise<void> {
  for (const { ids } of await store.list(LEARNING_INDEX, [learner])) {
    if (await store.renew(LEARNING_INDEX, ids)) await store.renew(LEARNING, ids);
  }
}

/** Keeps a deck that is being learnt for as long as progress in it is kept. */
export function keepLearntDeck(store: Store, deck: string): Promise<void> {
  return keepDeck(store, deck, [], (kind, ids) => store.renew({ ...kind, ...LIFETIME }, ids));
}

/** Grades a round in the commit of its last move, so that it is graded once. */
export const learningHooks: GameHooks = {
  async onEnd(draft, game, { cleared }) {
    if (!game.learn || !cleared) return;
    const learning = await readLearning(draft, game.host, game.learn.deck);
    if (learning?.round !== game.id) return;
    const [{ pairs }, { played }] = [game.learn, finalTable(game)];
    const missed = missedPairs(game, played, []).map((place) => pairs[place]);
    const last = pairs[pairOf(game, played.at(-1)!.cards[0])];
    putLearning(draft, game.host, withRoundGraded(learning, { pairs, missed, last }, draft.now()));
  },
};
