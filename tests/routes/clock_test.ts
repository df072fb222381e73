import { deepEqual, equal, ok } from "node:assert/strict";
import { settled } from "@/tests/support/fakes.ts";
import { follow, seated } from "@/tests/support/room.ts";
import { siteTest } from "@/tests/support/site.ts";

const HOUR = 60 * 60_000;

// A timer counts time that passes, whatever the clock says.
function stepBack(clock) {
  clock.time -= HOUR;
  for (const timer of clock.timers) timer.at -= HOUR;
}

siteTest("a pause does not outlast its length when the clock steps back", async (ann, site) => {
  const game = await ann.deal();
  await game.show(...game.pairs[0]);
  stepBack(site.clock);
  site.clock.advance(1000);
  equal((await game.page()).phase, "first");
  equal((await game.show(...game.pairs[1])).phase, "pause");
  site.clock.advance(999);
  equal((await game.page()).phase, "pause");
  site.clock.advance(1);
  equal((await game.page()).cards("matched").length, 4);
});

siteTest("a preview does not outlast its length when the clock steps back", async (ann, site) => {
  const game = await ann.deal({ mode: "memorama" });
  await game.act("start");
  stepBack(site.clock);
  site.clock.advance(8000);
  deepEqual((await game.pick(3)).cards("up"), [3]);
});

siteTest("a tick that is held when the clock steps back still answers", async (ann, { clock }) => {
  const game = await ann.deal();
  await game.show(...game.pairs[0]);
  const held = game.act("ticks");
  while (clock.timers.size === 0) await settled();
  stepBack(clock);
  const stepped = clock.now();
  clock.advance(1000);
  equal((await clock.through(held)).phase, "first");
  ok(clock.now() - stepped < 1010);
});

siteTest("a computer keeps its pace when the clock steps back", async (ann, { clock }) => {
  const game = await ann.deal({ computers: 1 });
  await game.miss();
  stepBack(clock);
  const stepped = clock.now();
  deepEqual([(await game.tick()).phase, (await game.tick()).phase], ["second", "pause"]);
  equal(clock.now() - stepped, 2000);
});

siteTest("a turn clock still runs out when the clock steps back", async (_, site) => {
  const [, ben] = await seated(site, { clock: 5 }, "Ben");
  stepBack(site.clock);
  equal((await ben.tick()).board("active"), "1");
  site.clock.advance(3000);
  equal((await ben.tick()).board("active"), "2");
});

siteTest("a stream tells the end of a pause in which the clock stepped back", async (_, site) => {
  const [ann, ben] = await seated(site, {}, "Ben");
  await ann.show(...ann.pairs[0]);
  await using events = await follow(ben);
  equal((await events.next()).phase, "pause");
  stepBack(site.clock);
  site.clock.advance(1000);
  equal((await events.next()).phase, "first");
});

siteTest("a lobby waits a minute for its host, not the hour that was lost", async (_, site) => {
  const [, ben] = await seated(site, { players: 3 }, "Ben");
  stepBack(site.clock);
  equal((await ben.act("start")).phase, "waiting");
  site.clock.advance(60_000);
  equal((await ben.act("start")).phase, "first");
});

siteTest("a game's time is neither negative nor an hour longer after a step", async (ann, site) => {
  const game = await ann.deal({ pairs: 3 });
  await game.match(0);
  stepBack(site.clock);
  await game.clear(1);
  const [{ milliseconds }] = JSON.parse((await ann.get("/me/data.json")).text).results;
  ok(milliseconds >= 1000 && milliseconds <= 2000, `${milliseconds} ms`);
});
