import { createApp } from "@/routes/app.ts";
import { loadAssets } from "@/routes/assets.ts";
import { KvBackend } from "@/store/backends/kv.ts";
import { openBackend } from "@/store/backends/open.ts";
import { SqliteBackend } from "@/store/backends/sqlite.ts";
import { openSqliteFile } from "@/store/backends/sqlite_file.ts";
import { GAMES } from "@/store/kinds.ts";
import { Store } from "@/store/store.ts";
import { FakeClock, seeded, settled } from "./fakes.ts";
import { schemaAt } from "./postgres.ts";
import { Visitor } from "./visitor.ts";

const assets = await loadAssets();

// Set by `deno task check:postgres` to the address of its scratch cluster.
const POSTGRES = Deno.env.get("TEST_POSTGRES");

/** Opens each kind of back end, in memory unless given a path. */
export const BACKENDS = {
  sqlite: (_now, path = ":memory:") => new SqliteBackend(openSqliteFile(path)),
  kv: async (now, path = ":memory:") => new KvBackend(await Deno.openKv(path), now),
  ...POSTGRES && {
    postgres: async (now, path) => openBackend(await schemaAt(POSTGRES, path), now),
  },
};

/** Builds the app with a fake clock and a seeded deal; `backend` is a kind's name or an open one. */
export async function openSite(options = {}) {
  const { backend = "sqlite", path, seed = 1, clock = new FakeClock(), site = {} } = options;
  const { random = seeded(seed) } = options;
  const owned = typeof backend === "string";
  const opened = owned ? await BACKENDS[backend](clock.now, path) : backend;
  const [store, closing, logged] = [new Store(opened, clock.now), new AbortController(), []];
  const app = createApp({
    store,
    assets,
    clock,
    random,
    site: { proxies: 0, rateLimited: true, ...site },
    closing: closing.signal,
    log: (line) => logged.push(line),
  });
  return {
    app,
    store,
    clock,
    logged,
    closing,
    backend: opened,
    visitor(headers) {
      return new Visitor(this, headers);
    },
    stored: (id) => store.read(GAMES, [id]),
    rewrite: (game) => store.change((draft) => draft.put(GAMES, [game.id], game)),
    async [Symbol.asyncDispose]() {
      closing.abort();
      await settled();
      if (owned) await store.close();
    },
  };
}

/** Declares a test that is given a fresh site and one visitor to it. */
export function siteTest(name, test, options) {
  Deno.test(name, async () => {
    await using site = await openSite(options);
    await test(site.visitor(), site);
  });
}

/** Declares a site test once for each kind of back end. */
export function storeTest(name, test) {
  for (const backend of Object.keys(BACKENDS)) siteTest(`${name} (${backend})`, test, { backend });
}
