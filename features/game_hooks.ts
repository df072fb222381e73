import { challengeHooks } from "./challenges/records.ts";
import { classHooks } from "./classes/records.ts";
import { dailyHooks } from "./daily/records.ts";
import { deckHooks } from "./decks/dealt_games.ts";
import { historyHooks } from "./games/history.ts";
import type { GameHooks } from "./games/hooks.ts";
import { unfinishedHooks } from "./games/unfinished.ts";
import { journeyHooks } from "./journey/records.ts";
import { learningHooks } from "./learning/records.ts";
import { roomHooks } from "./rooms/records.ts";

/** Each feature's hooks, which `games/records.ts` calls in this order. */
export const GAME_HOOKS: GameHooks[] = [
  unfinishedHooks,
  historyHooks,
  roomHooks,
  dailyHooks,
  journeyHooks,
  challengeHooks,
  deckHooks,
  classHooks,
  learningHooks,
];
