import type { PersonalData } from "@/store/personal_data.ts";
import { Store } from "@/store/store.ts";
import { accountData } from "./account/personal_data.ts";
import { challengeData } from "./challenges/personal_data.ts";
import { classData } from "./classes/personal_data.ts";
import { dailyData } from "./daily/daily_games.ts";
import { deckData } from "./decks/personal_data.ts";
import { gameData } from "./games/personal_data.ts";
import { journeyData } from "./journey/records.ts";
import { learningData } from "./learning/personal_data.ts";

/**
 * Every feature that stores something about a player. A download has their parts in this order, and
 * erasing goes in the reverse order, since a feature may need the lists of those before it.
 */
const PERSONAL_DATA: PersonalData[] = [
  accountData,
  gameData,
  deckData,
  classData,
  journeyData,
  challengeData,
  dailyData,
  learningData,
];

/** Yields a player's data as JSON, in pieces, so that memory stays bounded. */
export async function* exportPlayer(store: Store, player: string): AsyncGenerator<string> {
  yield '{"format":1';
  for (const feature of PERSONAL_DATA) yield* feature.export?.(store, player) ?? [];
  yield "}\n";
}

/** Deletes all that is stored about a player. If it is interrupted, it can be run again. */
export async function erasePlayer(store: Store, player: string): Promise<void> {
  for (const feature of PERSONAL_DATA.toReversed()) await feature.erase(store, player);
}
