import { textsOf } from "@/decks/dealing.ts";
import { type Deck, mediaIn } from "@/decks/deck.ts";
import { everyGameOf } from "@/features/games/personal_data.ts";
import { jsonArrayMember, jsonMember, type PersonalData } from "@/store/personal_data.ts";
import type { Store } from "@/store/store.ts";
import { DECK_INDEX, everyDeckOf } from "./deck_index.ts";
import { eraseDeckContents, eraseFromGames } from "./erasing.ts";
import { PICTURES, SOUNDS } from "./media.ts";
import { DECKS, readSourceOf, SOURCES } from "./records.ts";

/** A player's decks, with their pictures and sounds. */
export const deckData: PersonalData = {
  async *export(store, player) {
    yield* exportDecks(store, await everyDeckOf(store, player));
  },
  async erase(store, player) {
    const decks = await everyDeckOf(store, player);
    for (const deck of decks) {
      await store.remove(DECKS, [deck]);
      await store.remove(SOURCES, [deck]);
      await eraseDeckContents(store, deck);
    }
    // Games of format 1 are not indexed by deck, so only those that the maker played can be found.
    if (decks.length > 0) {
      await eraseFromGames(store, await everyGameOf(store, player), new Set(decks));
    }
    await store.clear(DECK_INDEX, [player]);
  },
};

async function* exportDecks(store: Store, ids: string[]): AsyncGenerator<string> {
  let separator = "";
  yield ',"decks":[';
  for (const id of ids) {
    const deck = await store.readable(DECKS, [id]);
    if (!deck) continue;
    yield `${separator}{"id":${JSON.stringify(id)}${jsonMember("title", deck.title)}`;
    yield* words(store, deck);
    yield* media(store, deck);
    yield "}";
    separator = ",";
  }
  yield "]";
}

async function* words(store: Store, deck: Deck): AsyncGenerator<string> {
  const hasText = deck.pairs.some(({ front, back }) => front.text || back?.text);
  if (hasText) yield jsonMember("pairs", textsOf(deck));
  const source = await readSourceOf(store, deck);
  if (source && "text" in source) yield jsonMember("source", source.text);
}

// `cards` lists the pairs in full, for a deck that is more than plain words or identical pictures.
async function* media(store: Store, { id, pairs }: Deck): AsyncGenerator<string> {
  const sides = pairs.flatMap(({ front, back }) => back ? [front, back] : [front]);
  if (sides.every(({ picture, sound }) => !picture && !sound)) return;
  const isPlain = pairs.every(({ front, back }) => !back && !front.text && !front.sound);
  if (!isPlain) yield jsonMember("cards", pairs);
  yield* jsonArrayMember("pictures", mediaIn(pairs, "picture"), async (number) => ({
    number: isPlain ? undefined : number,
    caption: sides.find(({ picture }) => picture === number)!.name ?? "",
    webp: await store.readable(PICTURES, [id, number]),
  }));
  if (isPlain) return;
  yield* jsonArrayMember("sounds", mediaIn(pairs, "sound"), async (number) => {
    return { number, ...await store.readable(SOUNDS, [id, number]) };
  });
}
