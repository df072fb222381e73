import * as fc from "fast-check";
import { deepEqual, equal, ok } from "node:assert/strict";
import { playerView } from "@/features/games/player_view.ts";
import { finalTable } from "@/game/table.ts";
import { seated } from "@/tests/support/room.ts";
import { openSite } from "@/tests/support/site.ts";

const RUNS = { seed: 2026, numRuns: 30 };
const ACTIONS = ["seats", "start", "ticks", "removals", "offers", "resignation"];

const setups = fc.record({
  players: fc.constantFrom(2, 3, 4),
  computers: fc.constantFrom(0, 0, 1),
  pause: fc.constantFrom(1, "manual"),
  preview: fc.constantFrom(0, 2, "manual"),
  clock: fc.constantFrom(0, 0, 25),
  pairs: fc.constant(3),
  together: fc.constantFrom("on", "off"),
  again: fc.constantFrom("on", "off"),
  relaxed: fc.constantFrom("on", "off"),
  faces: fc.constantFrom("down", "stay"),
  help: fc.constantFrom("", "even,full,some"),
});

const steps = fc.array(
  fc.record({
    who: fc.nat(3),
    action: fc.oneof(fc.constant("flips"), fc.constantFrom(...ACTIONS)),
    fields: fc.record({
      card: fc.nat(5),
      seat: fc.integer({ min: 1, max: 3 }),
      another: fc.constantFrom("on", "off"),
    }),
    wait: fc.constantFrom(0, 1000, 30_000, 60_000),
  }),
  { minLength: 15, maxLength: 30 },
);

/** Plays random steps in a room, and calls `look` with the stored game after each wait and step. */
async function wander(site, setup, taken, look) {
  const sides = await seated(site, setup, "Ben");
  while (sides.length < 4) sides.push(await site.visitor().at(sides[0].path));
  for (const { who, action, fields, wait } of taken) {
    site.clock.advance(wait);
    look(await site.stored(sides[0].id));
    const answer = await site.clock.through(sides[who].act(action, { ...fields, now: "on" }));
    look(await site.stored(sides[0].id), answer);
  }
  deepEqual(site.logged, []);
  return sides;
}

function roomProperty(name, check) {
  Deno.test(name, () =>
    fc.assert(
      fc.asyncProperty(setups, steps, async (setup, taken) => {
        await using site = await openSite();
        await check(site, (look) => wander(site, setup, taken, look));
      }),
      RUNS,
    ));
}

roomProperty("a room's stamp grows with every change that shows", async (site, walk) => {
  let before = { stamp: -1 };
  await walk((game) => {
    const { dueIn: _, ...seen } = playerView(game, game.host, site.clock.now());
    if (seen.stamp === before.stamp) deepEqual(seen, before);
    else ok(seen.stamp > before.stamp);
    before = seen;
  });
});

roomProperty("no sight, answer or download names a player or a hidden face", async (site, walk) => {
  const [players, told] = [new Set(), []];
  const sides = await walk((game, answer) => {
    for (const { player } of game.seats) if (player) players.add(player);
    const seen = playerView(game, game.host, site.clock.now());
    const shown = [...seen.cards, ...seen.last?.cards ?? []].map((card) => card?.face);
    const text = JSON.stringify(seen);
    for (const [face] of game.pairs) {
      equal(text.includes(`"${face.picture}"`), shown.includes(face));
    }
    told.push(text, answer?.text);
  });
  for (const { visitor } of sides) told.push((await visitor.get("/me/data.json")).text);
  for (const player of players) ok(!told.join().includes(player));
});

roomProperty("any one player who stays can bring a room to its end", async (site, walk) => {
  const sides = await walk(() => {});
  const playing = await Array.fromAsync(sides, async (side) => {
    const answer = await side.act("start");
    return answer.status === 200 && !/You have left/.test(answer.line);
  });
  const last = sides[playing.lastIndexOf(true)] ?? sides[0];
  const table = async () => finalTable(await site.stored(last.id));
  for (let round = 0; round < 60 && (await table()).phase !== "over"; round++) {
    await pressOn(last, await table());
  }
  const { seats } = await site.stored(last.id);
  const alone = seats.filter(({ player, computer }) => player || computer).length === 1;
  equal((await table()).phase === "over" || alone, true);
});

/** Waits a minute, removes whoever else is awaited, and plays on with a perfect memory. */
async function pressOn(side, { active, claims }) {
  const { site } = side.visitor;
  site.clock.advance(60_000);
  await side.act("start");
  const { seats } = await site.stored(side.id);
  const mine = /\((you|here)\)/.test((await side.page()).says(`[data-seat='${active + 1}']`));
  if (!mine && seats[active]?.player) await side.act("removals", { seat: active + 1 });
  await side.tick({ now: "on" });
  for (const card of side.pairs[claims.indexOf(-1)]) await side.pick(card);
}
