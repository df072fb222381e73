import { deepEqual, equal, match } from "node:assert/strict";
import { seated } from "@/tests/support/room.ts";
import { siteTest } from "@/tests/support/site.ts";

const bring = (side, name, fields) => side.act("seats", { name, another: "on", ...fields });
const namesOn = (board) => board.all("#scores li span").map(({ text }) => text);

/** Opens a room with Ann and Leo on a tablet, then Ben and Cem on a phone. */
async function twoAndTwo(site, fields) {
  const [tablet] = await seated(site, { players: 4, pairs: 3, ...fields });
  await bring(tablet, "Leo", { help: "full" });
  const phone = await site.visitor().at(tablet.path);
  await phone.act("seats", { name: "Ben" });
  await bring(phone, "Cem");
  return [tablet, phone];
}

siteTest("a device plays all its seats, and is told whose turn it is by name", async (_, site) => {
  const [tablet, phone] = await twoAndTwo(site);
  deepEqual(namesOn(await tablet.page()), ["Ann (here)", "Leo (here)", "Ben", "Cem"]);
  match((await tablet.miss()).line, /Leo’s turn\. Follow the hand/);
  match((await phone.pick(0)).line, /not your turn/);
  await tablet.miss();
  match((await tablet.pick(0)).line, /not your turn/);
  deepEqual((await phone.clear()).scores(), [0, 0, 3, 0]);
});

siteTest("a further seat is taken once, however often its form is sent", async (_, site) => {
  const [tablet] = await seated(site, { players: 4 });
  await Promise.all([bring(tablet, "Leo"), bring(tablet, "Leo")]);
  const board = await bring(tablet, "Leo");
  deepEqual(namesOn(board), ["Ann (here)", "Leo (here)", "Free seat", "Free seat"]);
});

siteTest("a refused further name stays in its own field", async (_, site) => {
  const [tablet] = await seated(site, { players: 3 });
  const answer = await bring(tablet, "Leo", { help: "lots" });
  match(answer.alert, /none, some, full,? or even/);
  const typed = ["#name", "#another[open] [name=name]"].map((at) => answer.one(at).attrs.value);
  deepEqual(typed, ["Ann", "Leo"]);
});

siteTest("a device can send one of its people away, or leave with them all", async (_, site) => {
  const [tablet, phone] = await twoAndTwo(site);
  equal((await phone.act("removals", { seat: 2 })).status, 403);
  equal(namesOn(await phone.act("removals", { seat: 4 }))[3], "Cem (left)");
  await tablet.act("resignation");
  const board = await phone.page();
  deepEqual([namesOn(board).slice(0, 2), board.board("active")], [
    ["Ann (left)", "Leo (left)"],
    "3",
  ]);
});

siteTest("a rematch seats all of a device again, with help and wins", async (_, site) => {
  const [tablet, phone] = await twoAndTwo(site);
  await tablet.clear();
  const next = await phone.visitor.deal({}, `${phone.path}/rematch`);
  await tablet.visitor.create(`${tablet.path}/rematch`);
  equal((await next.page()).phase, "first");
  const { seats } = await site.stored(next.id);
  deepEqual([seats[0].wins, seats[1].help, seats[1].player], [1, "full", seats[0].player]);
});

siteTest("a host who hands one seat to a new device stays host", async (_, site) => {
  const [tablet] = await twoAndTwo(site);
  await tablet.act("offers", { seat: 2 });
  await site.visitor().post(`${tablet.path}/seats`, { seat: 2 });
  const { host, seats } = await site.stored(tablet.id);
  deepEqual([host === seats[0].player, host === seats[1].player, seats[1].help], [
    true,
    false,
    "full",
  ]);
});

siteTest("a host who seats someone else is not told of the host", async (ann) => {
  const room = await ann.deal({ mode: "custom", online: "on", players: 3 });
  equal((await room.page()).says("#another option"), "Help: as set for this seat");
});
