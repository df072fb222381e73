import { isArtDeck } from "../decks/art.ts";
import type { Game } from "../game/game.ts";
import type { Performance } from "../game/records.ts";
import { sight } from "../game/sight.ts";
import { challengesOf } from "./challenges.ts";
import { classData } from "./classes/takeout.ts";
import { decksTakeout } from "./deck_takeout.ts";
import { GAMES } from "./kinds.ts";
import { holdingsOf } from "./personal.ts";
import { JOURNEYS } from "./records/journeys.ts";
import type { Store } from "./store.ts";

/** Yields a player's data as JSON, a game or a deck at a time so that memory stays bounded. */
export async function* takeout(store: Store, player: string): AsyncGenerator<string> {
  const { profile, performances, games, decks } = await holdingsOf(store, player);
  const told = (played: Performance) => withoutOthersDeck(played, decks);
  yield `{"format":1,"profile":${JSON.stringify({ ...profile, bests: profile.bests.map(told) })}`;
  yield `,"results":${JSON.stringify(performances.map(told))}`;
  yield* array("games", games, async (id) => {
    const game = await store.readable(GAMES, [id]);
    return game && gameData(game, player, store.now());
  });
  yield* decksTakeout(store, decks);
  yield* classData(store, player);
  yield* soloData(store, player);
  yield "}\n";
}

// Each part is left out for a player who has nothing of its kind.
async function* soloData(store: Store, player: string): AsyncGenerator<string> {
  const stars = await store.readable(JOURNEYS, [player]);
  if (stars) yield `,"journey":${JSON.stringify({ stars })}`;
  const entries = (await challengesOf(store, player)).map(({ challenge, entry }) => {
    const { name, game, showing } = entry;
    return { id: challenge.id, own: challenge.host === player, name, game, ...showing };
  });
  if (entries.length > 0) yield `,"challenges":${JSON.stringify(entries)}`;
}

// A deck's id is its link, which a seat in a room does not give.
function withoutOthersDeck(played: Performance, own: string[]): Performance {
  const { options } = played;
  const known = isArtDeck(options.deck) || own.includes(options.deck);
  return known ? played : { ...played, options: { ...options, deck: "" } };
}

async function* array(
  name: string,
  ids: string[],
  load: (id: string) => Promise<object | undefined>,
): AsyncGenerator<string> {
  let separator = "";
  yield `,"${name}":[`;
  for (const id of ids) {
    const item = await load(id);
    if (!item) continue;
    yield separator + JSON.stringify(item);
    separator = ",";
  }
  yield "]";
}

// Through a sight, because a download must not tell a hidden card or another player's identity.
function gameData(game: Game, player: string, now: number): object {
  const { id, phase, seats, cards, daily } = sight(game, player, now);
  const faces = cards.map((card) => card?.face ?? null);
  const sitting = seats.map(({ away: _away, offered: _offered, managed: _managed, ...seat }) =>
    seat
  );
  return { id, createdAt: game.createdAt, daily, phase, seats: sitting, faces, log: game.log };
}
