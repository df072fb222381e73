import { deepEqual, equal, match } from "node:assert/strict";
import { seated } from "@/tests/support/room.ts";
import { siteTest } from "@/tests/support/site.ts";

/** Has everyone press Rematch, and returns their sides of the next game. */
function rematch(sides) {
  return Array.fromAsync(sides, ({ visitor, path }) => visitor.deal({}, `${path}/rematch`));
}

async function playOut(site, sides) {
  await sides[0].act("start");
  const { seats, starter } = await site.stored(sides[0].id);
  await sides[["Ann", "Ben", "Cem"].indexOf(seats[starter].name)].clear();
}

siteTest("a room keeps the seat of one who missed a rematch", async (_, site) => {
  const first = await seated(site, { players: 3, pairs: 2 }, "Ben", "Cem");
  await playOut(site, first);
  const second = await rematch(first.slice(0, 2));
  await playOut(site, second);
  const third = await rematch([...second, first[2]]);
  deepEqual(new Set(third.map(({ id }) => id)).size, 1);
  const page = await third[2].page();
  deepEqual([page.phase, page.scores().length], ["first", 3]);
});

siteTest("a room for eight that two have played in still has eight seats", async (_, site) => {
  const first = await seated(site, { players: 8, pairs: 2 }, "Ben");
  await playOut(site, first);
  equal((await site.stored((await rematch(first))[0].id)).seats.length, 8);
});

siteTest(
  "a series' link leads to the last game after its rematch is deleted",
  async (ann, site) => {
    const first = await seated(site, { pairs: 2 }, "Ben");
    await playOut(site, first);
    const second = await rematch(first);
    await playOut(site, second);
    await rematch([second[0]]);
    await second[0].visitor.create("/me/deletion");
    equal((await ann.get(`/r/${first[0].id.slice(0, 10)}`)).location, second[0].path);
  },
);

siteTest("a player who is marked as away is told", async (_, site) => {
  const [ann] = await seated(site, {}, "Ben");
  equal((await ann.page()).one("#prompt"), null);
  site.clock.advance(60_000);
  match((await ann.page()).says("#prompt"), /You are marked as away/);
});

siteTest("a name can be cleared in the lobby", async (_, site) => {
  const [ann] = await seated(site, {});
  await ann.act("seats");
  equal((await site.stored(ann.id)).seats[0].name, "Ann");
  await ann.act("seats", { name: " " });
  equal((await site.stored(ann.id)).seats[0].name, "");
});
