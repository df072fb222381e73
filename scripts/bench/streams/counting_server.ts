// The app on a clock and a back end that count, with `GET /census` to report what it holds.
import { secureRandom, systemClock } from "../../../host/platform.ts";
import { createApp } from "../../../routes/app.ts";
import { loadAssets } from "../../../routes/assets.ts";
import type { Clock } from "../../../routes/world.ts";
import { openBackend } from "../../../store/backends/open.ts";
import { Store } from "../../../store/store.ts";

/** What the server holds, with memory in bytes. */
export interface Census {
  /** The whole process, before garbage is collected. */
  resident: number;
  /** JavaScript's objects and buffers, after it is. */
  heap: number;
  watches: number;
  timers: number;
}

declare const gc: () => void;

const watches = new Set<object>();
const timers = new Set<object>();

const clock: Clock = {
  now: systemClock.now,
  after(milliseconds: number, action: () => void): () => void {
    const end = counted(timers, systemClock.after(milliseconds, () => (end(), action())));
    return end;
  },
};

function counted(live: Set<object>, release: () => void): () => void {
  const token = {};
  live.add(token);
  return () => {
    live.delete(token);
    release();
  };
}

function census(): Census {
  const resident = Deno.memoryUsage().rss;
  gc();
  const { heapUsed, external } = Deno.memoryUsage();
  return { resident, heap: heapUsed + external, watches: watches.size, timers: timers.size };
}

const backend = await openBackend(Deno.env.get("FLIPSIDE_DB")!, clock.now);
const watch = backend.watch.bind(backend);
backend.watch = (key, changed) => counted(watches, watch(key, changed));

const app = createApp({
  store: new Store(backend, clock.now),
  assets: await loadAssets(),
  site: { proxies: 0, rateLimited: false },
  clock,
  random: secureRandom,
  closing: new AbortController().signal,
  log: (line) => console.error(line),
});

Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  onListen: ({ port }) => console.log(`http://127.0.0.1:${port}/`),
}, (request, info) => {
  return request.url.endsWith("/census") ? Response.json(census()) : app.fetch(request, info);
});
