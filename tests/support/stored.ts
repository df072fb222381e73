import type { Game } from "../../game/game.ts";
import { openBackend } from "../../store/backends/open.ts";
import { GAMES } from "../../store/kinds.ts";
import { Store } from "../../store/store.ts";

/** Reads games, by their addresses, out of the database of a server that is running or dead. */
export async function storedGames(database: string, addresses: string[]): Promise<Game[]> {
  const store = new Store(await openBackend(database, Date.now), Date.now);
  try {
    return await Array.fromAsync(addresses, async (address) => {
      const game = await store.read(GAMES, [address.split("/").pop()!]);
      if (!game) throw new Error(`${address} is not in the store.`);
      return game;
    });
  } finally {
    await store.close();
  }
}

/** Lists the two cards of each pair, by looking at a deal as no player can. */
export function pairsIn({ cards, options }: Game): number[][] {
  return Array.from(
    { length: options.pairs },
    (_, pair) => [cards.indexOf(pair * 2), cards.indexOf(pair * 2 + 1)],
  );
}
