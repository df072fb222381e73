import { textsOf } from "../decks/dealing.ts";
import { type Deck, mediaIn } from "../decks/deck.ts";
import { DECKS, readSourceOf } from "./records/decks.ts";
import { PICTURES, SOUNDS } from "./records/media.ts";
import type { Store } from "./store.ts";
import { inTurn } from "./turns.ts";

/** Yields a JSON field that lists some decks, a picture or a sound at a time. */
export async function* decksTakeout(store: Store, ids: string[]): AsyncGenerator<string> {
  let separator = "";
  yield ',"decks":[';
  for (const id of ids) {
    const deck = await store.readable(DECKS, [id]);
    if (!deck) continue;
    yield `${separator}{"id":${JSON.stringify(id)}${field("title", deck.title)}`;
    yield* words(store, deck);
    yield* media(store, deck);
    yield "}";
    separator = ",";
  }
  yield "]";
}

async function* words(store: Store, deck: Deck): AsyncGenerator<string> {
  await inTurn();
  const hasText = deck.pairs.some(({ front, back }) => front.text || back?.text);
  if (hasText) yield field("pairs", textsOf(deck));
  await inTurn();
  const source = await readSourceOf(store, deck);
  if (source && "text" in source) yield field("source", source.text);
}

// `cards` says what goes with what, where the pairs are more than plain words or twin pictures.
async function* media(store: Store, { id, pairs }: Deck): AsyncGenerator<string> {
  const sides = pairs.flatMap(({ front, back }) => back ? [front, back] : [front]);
  if (sides.every(({ picture, sound }) => !picture && !sound)) return;
  const isPlain = pairs.every(({ front, back }) => !back && !front.text && !front.sound);
  if (!isPlain) yield field("cards", pairs);
  yield* list("pictures", mediaIn(pairs, "picture"), async (number) => ({
    number: isPlain ? undefined : number,
    caption: sides.find(({ picture }) => picture === number)!.name ?? "",
    webp: await store.readable(PICTURES, [id, number]),
  }));
  if (isPlain) return;
  yield* list("sounds", mediaIn(pairs, "sound"), async (number) => {
    await inTurn();
    return { number, ...await store.readable(SOUNDS, [id, number]) };
  });
}

function field(name: string, value: unknown): string {
  return `,"${name}":${JSON.stringify(value)}`;
}

async function* list(
  name: string,
  numbers: string[],
  load: (number: string) => Promise<object>,
): AsyncGenerator<string> {
  yield `,"${name}":[`;
  for (const [at, number] of numbers.entries()) {
    yield (at > 0 ? "," : "") + JSON.stringify(await load(number));
  }
  yield "]";
}
