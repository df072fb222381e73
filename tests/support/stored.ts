import type { Game } from "@/game/game.ts";
import { openBackend } from "@/store/backends/open.ts";
import { GAMES } from "@/store/kinds.ts";
import { Store } from "@/store/store.ts";

/** Opens the database of a server that is running or dead, for as long as some work takes. */
export async function withStore<T>(
  database: string,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  const store = new Store(await openBackend(database, Date.now), Date.now);
  return await work(store).finally(() => store.close());
}

/** Reads games, by their addresses, out of such a database. */
export function storedGames(database: string, addresses: string[]): Promise<Game[]> {
  return withStore(database, (store) =>
    Array.fromAsync(addresses, async (address) => {
      const game = await store.read(GAMES, [address.split("/").pop()!]);
      if (!game) throw new Error(`${address} is not in the store.`);
      return game;
    }));
}

/** Lists the two cards of each pair, by looking at a deal as no player can. */
export function pairsIn({ cards, options }: Game): number[][] {
  return Array.from(
    { length: options.pairs },
    (_, pair) => [cards.indexOf(pair * 2), cards.indexOf(pair * 2 + 1)],
  );
}
