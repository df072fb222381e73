import type { Game } from "../../game/game.ts";
import { openBackend } from "../../store/backends/open.ts";
import { addGame } from "../../store/games.ts";
import { GAMES } from "../../store/kinds.ts";
import { Store } from "../../store/store.ts";

/** A way into a server's database, for use while that server is not running. */
export interface Database {
  add(path: string, games: Game[]): Promise<void>;
  read(path: string, games: Game[]): Promise<(Game | undefined)[]>;
}

const KV_BATCH = 200;

/** The product's SQLite file, through its own store. */
export const productDatabase: Database = {
  add: (path, games) =>
    withStore(path, (store) => store.change((draft) => games.forEach((g) => addGame(draft, g)))),
  read: (path, games) =>
    withStore(path, (store) => Promise.all(games.map(({ id }) => store.read(GAMES, [id])))),
};

/** The plain build's KV file. */
export const plainDatabase: Database = {
  async add(path: string, games: Game[]): Promise<void> {
    using kv = await Deno.openKv(path);
    for (let from = 0; from < games.length; from += KV_BATCH) {
      const batch = kv.atomic();
      for (const game of games.slice(from, from + KV_BATCH)) batch.set(["games", game.id], game);
      await batch.commit();
    }
  },
  async read(path: string, games: Game[]): Promise<(Game | undefined)[]> {
    using kv = await Deno.openKv(path);
    const entries = await Array.fromAsync(kv.list<Game>({ prefix: ["games"] }));
    const stored = new Map(entries.map(({ value }) => [value.id, value]));
    return games.map(({ id }) => stored.get(id));
  },
};

async function withStore<T>(path: string, work: (store: Store) => Promise<T>): Promise<T> {
  const store = new Store(await openBackend(path, Date.now), Date.now);
  try {
    return await work(store);
  } finally {
    store.close();
  }
}
