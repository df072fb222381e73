import { isArtDeck } from "@/decks/art.ts";
import type { Deck } from "@/decks/deck.ts";
import type { Plan } from "@/features/games/new_game.ts";
import { addGame, dropGame, readGame } from "@/features/games/records.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { distinctPairs } from "@/game/deal.ts";
import { defaultOptions } from "@/game/modes.ts";
import type { Options, Wait } from "@/game/options.ts";
import { type Random, randomId, shuffled } from "@/game/random.ts";
import { isDecided } from "@/game/table.ts";
import type { Store } from "@/store/store.ts";
import { type Learning, LEARNING_LIMITS, todayOf } from "./learning.ts";
import {
  addressOf,
  inStepWith,
  type Item,
  itemsOf,
  itemsOfTheDay,
  leftAfter,
  nextItems,
} from "./planning.ts";
import { LEARNING_INDEX, putLearning, readLearning } from "./records.ts";

/** What a learner asks of their next round. */
export interface RoundRequest {
  learner: string;
  /** Whether they want more new pairs than the day offers. */
  more?: boolean;
  /** Whether they have yet to be shown its new pairs. If it has any, it is not dealt. */
  unseen?: boolean;
  /** The minutes by which their clock is behind UTC, if they say. */
  offset?: number;
  pause?: Wait;
}

// A miss stays up this long, or until the next pick.
const PAUSE_SECONDS = 2;
const MAX_IN_MEMORY_GAME = 12;

/**
 * Returns a learner's unfinished round, or deals their next, unless there is none to deal or they are
 * learning too many other decks.
 */
export function dealRound(
  store: Store,
  deck: Deck,
  asked: RoundRequest,
  random: Random,
): Promise<StoredGame | "full" | undefined> {
  const items = itemsOf(deck);
  return store.change(async (draft) => {
    const stored = await readLearning(draft, asked.learner, addressOf(deck));
    if (
      !stored && await draft.lockAndCount(LEARNING_INDEX, [asked.learner]) >= LEARNING_LIMITS.decks
    ) {
      return "full";
    }
    const before = inStepWith(deck, stored);
    const latest = before.round ? await readGame(draft, before.round) : undefined;
    if (latest && !isDecided(latest)) return latest;
    const learning = { ...before, offset: asked.offset ?? before.offset };
    const usual = todayOf(learning, draft.now());
    const today = asked.more && usual.allowance === 0
      ? { ...usual, allowance: LEARNING_LIMITS.round }
      : usual;
    const chosen = nextItems(items, learning, today);
    const isHeldBack = chosen.length === 0 ||
      (asked.unseen && chosen.some(({ id }) => !learning.memories[id]));
    const left = leftAfter(chosen, items, learning, today);
    const game = isHeldBack
      ? undefined
      : roundGame(deck, chosen, { ...asked, left }, draft.now(), random);
    // Only the latest round is kept, so that deleting the progress finds every game.
    if (game && latest) dropGame(draft, latest);
    if (game) addGame(draft, game);
    // A day is stored only with its work, since a request that gives no offset may have the wrong one.
    const begun = game || asked.more ? { today, round: game?.id ?? learning.round } : {};
    putLearning(draft, asked.learner, { ...learning, ...begun });
    return game;
  });
}

/** Plans a face-down game of a day's pairs, if two of them can be played together. */
export function memoryPlan(deck: Deck, learning: Learning, host: string): Plan | undefined {
  if (!learning.today) return;
  const pairs = distinctPairs(
    itemsOfTheDay(itemsOf(deck), learning, learning.today).map(({ pair }) => pair),
    MAX_IN_MEMORY_GAME,
  );
  if (pairs.length < 2) return;
  return { ...aloneWith(deck, host, { pairs: pairs.length }), deck: pairs, practice: true };
}

function roundGame(
  deck: Deck,
  items: Item[],
  { learner, pause = PAUSE_SECONDS, left }: RoundRequest & { left: number },
  now: number,
  random: Random,
): StoredGame {
  return {
    ...aloneWith(deck, learner, { pairs: items.length, faces: "up", pause }),
    id: randomId(20, random),
    pairs: items.map(({ pair }) => pair),
    cards: shuffled([...Array(items.length * 2).keys()], random),
    createdAt: now,
    log: [],
    edits: 0,
    learn: { deck: addressOf(deck), pairs: items.map(({ id }) => id), left },
  };
}

function aloneWith(deck: Deck, host: string, rules: Partial<Options>): Omit<Plan, "deck"> {
  const { id, title, words = "", frontWords = "" } = deck;
  const usual = { ...defaultOptions("custom"), pause: PAUSE_SECONDS, quick: true };
  return {
    options: { ...usual, deck: id, words, "front-words": frontWords, ...rules },
    title: isArtDeck(id) ? undefined : title,
    host,
    seats: [{ name: "", player: host }],
    starter: 0,
  };
}
