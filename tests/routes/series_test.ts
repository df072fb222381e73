import { deepEqual, equal, match, ok } from "node:assert/strict";
import { roomCode } from "@/features/rooms/room.ts";
import { GAMES } from "@/store/kinds.ts";
import { countOf } from "@/tests/support/pressed.ts";
import { follow, seated } from "@/tests/support/room.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const linkOf = ({ id }) => `/r/${roomCode(id)}`;
const again = (side) => side.visitor.deal({}, `${side.path}/rematch`);
const seatForm = (page, { path }) => page.one(`form[action="${path}/seats"]`);

async function finish(sides) {
  const pages = await Array.fromAsync(sides, (side) => side.page());
  await sides[pages.findIndex(({ line }) => /Your turn/.test(line))].clear();
  return sides;
}

const played = async (site, ...guests) =>
  finish(await seated(site, { pairs: 2, players: guests.length + 1 }, ...guests));

storeTest("every link of a series leads to the game being played", async (stranger, site) => {
  const first = await played(site, "Ben");
  const second = await finish(await Array.fromAsync(first, again));
  const [third] = await Array.fromAsync(second, again);
  for (const game of [first[0], second[0], third]) {
    equal((await stranger.get(linkOf(game))).location, third.path);
  }
  deepEqual([(await again(first[1])).id, await countOf(site)], [third.id, 3]);
});

storeTest("two who call a rematch at once meet in one room", async (_, site) => {
  const [ann, ben] = await Promise.all((await played(site, "Ben")).map(again));
  deepEqual([ben.id, (await ann.page()).phase, await countOf(site)], [ann.id, "first", 2]);
});

siteTest("a watcher's stream leads on to the rematch", async (stranger, site) => {
  const [ann] = await played(site, "Ben");
  await using events = await follow(await stranger.at(ann.path));
  equal((await events.next()).one(`a[href="${linkOf(ann)}"]`), null);
  const next = await again(ann);
  ok((await events.next()).one(`a[href="${linkOf(ann)}"]`));
  equal((await stranger.get(linkOf(ann))).location, next.path);
});

siteTest("a newcomer is told that the seats are kept, until the host frees one", async (dee) => {
  const next = await again((await played(dee.site, "Ben"))[0]);
  const page = await dee.get(next.path);
  equal(seatForm(page, next), null);
  match(page.text, /All seats are kept/);
  await next.act("removals", { seat: 2 });
  ok(seatForm(await dee.get(next.path), next));
  equal((await dee.swap(`${next.path}/seats`, { name: "Dee" })).phase, "first");
});

siteTest("one who left a game of two can sit in its rematch", async (_, site) => {
  const [ann, ben] = await seated(site, { pairs: 2 }, "Ben");
  await ben.act("resignation");
  await ann.clear();
  await again(ann);
  equal((await (await again(ben)).page()).phase, "first");
});

siteTest("joining a rematch late does not take a seat on offer to another", async (_, site) => {
  const [ann, ben, cem] = await played(site, "Ben", "Cem");
  const [next, his] = await Array.fromAsync([ann, ben], again);
  await next.act("start");
  await next.act("offers", { seat: 2 });
  equal((await again(cem)).id, next.id);
  equal((await his.pick(0)).status, 200);
});

siteTest("one who missed a game cannot call a rematch without its players", async (dee, site) => {
  const [ann, ben] = await played(site, "Ben");
  const next = await again(ann);
  await next.act("removals", { seat: 2 });
  await dee.post(`${next.path}/seats`, { name: "Dee" });
  await finish([next, await dee.at(next.path)]);
  equal((await again(ben)).id, next.id);
  match((await (await again(next)).page()).says("#scores"), /Kept for Dee/);
});

siteTest("a series stays one when a game in its middle is gone", async (_, site) => {
  const first = await played(site, "Ben");
  const second = await finish(await Array.fromAsync(first, again));
  const third = await again(second[0]);
  await site.store.change((draft) => draft.remove(GAMES, [second[0].id]));
  equal((await again(first[1])).id, third.id);
});

siteTest("deleting one's data frees a seat that is kept several games on", async (_, site) => {
  const [ann, ben, cem] = await played(site, "Ben", "Cem");
  await (await again(ann)).act("resignation");
  const third = await again(ben);
  match((await third.page()).says("#scores"), /Kept for Cem/);
  await cem.visitor.post("/me/deletion");
  deepEqual((await site.stored(third.id)).seats[2], { name: "" });
});

siteTest("a watcher cannot call a rematch", async (stranger, site) => {
  const [ann] = await played(site, "Ben");
  equal((await stranger.post(`${ann.path}/rematch`)).status, 403);
  equal(await countOf(site), 1);
});
