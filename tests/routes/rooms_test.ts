import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { DAY } from "@/tests/support/fakes.ts";
import { seated } from "@/tests/support/room.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const names = (page) => page.all("#scores span").map(({ text }) => text);

siteTest(
  "a room waits, with a short link and a QR code, and starts when it is full",
  async (_, site) => {
    const [ann, ben] = await seated(site, { players: 3 }, "Ben");
    const lobby = await ann.page();
    deepEqual([lobby.phase, names(lobby)], ["waiting", ["Ann (you)", "Ben", "Free seat"]]);
    ok(lobby.one(".qr path"));
    equal((await ann.pick(0)).cards("up").length, 0);
    const cem = site.visitor();
    equal(
      (await cem.get(lobby.says("#copy-text").replace(/\w+$/, (code) => code.toUpperCase())))
        .location,
      ann.path,
    );
    equal((await cem.post(`${ann.path}/seats`, { name: " " })).location, ann.path);
    const board = await ben.page();
    deepEqual([board.phase, names(board)], ["first", ["Ann", "Ben (you)", "Player 3"]]);
  },
);

siteTest("only the host starts early, and not alone; later comers watch", async (_, site) => {
  const [alone] = await seated(site, { players: 4 });
  match((await alone.act("start")).line, /One more player/);
  const [ann, ben] = await seated(site, { players: 4, computers: 1 }, "Ben");
  match((await ben.act("start")).line, /Only the host/);
  deepEqual(names(await ann.act("start")), ["Ann (you)", "Ben", "Computer"]);
  const late = await site.visitor().at(ann.path);
  match((await late.act("seats", { name: "Cem" })).line, /you are watching/);
  equal((await late.pick(0)).status, 403);
});

storeTest(
  "of two guests who race for the last seat, one sits and the other is told",
  async (_, site) => {
    const [ann] = await seated(site, { players: 2 });
    const guests = [await site.visitor().at(ann.path), await site.visitor().at(ann.path)];
    const answers = await Promise.all(guests.map((guest) => guest.act("seats", { name: "Ann" })));
    deepEqual(answers.map(({ line }) => /you are watching/.test(line)).sort(), [false, true]);
    deepEqual(names(await ann.page()), ["Ann (you)", "Ann 2"]);
  },
);

siteTest(
  "sitting twice takes one seat, and a name that is too long is kept in the form",
  async (_, site) => {
    const [ann, ben] = await seated(site, { players: 3 }, "Ben");
    deepEqual(names(await ben.act("seats", { name: "Benny" })), [
      "Ann",
      "Benny (you)",
      "Free seat",
    ]);
    const refused = await site.visitor().post(`${ann.path}/seats`, { name: "x".repeat(41) });
    deepEqual([refused.status, refused.one("#name").getAttribute("value")], [413, "x".repeat(41)]);
    match(refused.alert, /40 characters/);
  },
);

siteTest(
  "only the player whose turn it is can pick, and the tab's title says who",
  async (_, site) => {
    const [ann, ben] = await seated(site, {}, "Ben");
    const refused = await ben.pick(0);
    deepEqual([refused.cards("up"), refused.says("title")], [[], "Ann’s turn. · Flipside"]);
    match(refused.line, /not your turn/);
    await ann.show(ann.pairs[0][0], ann.pairs[1][0]);
    site.clock.advance(1000);
    equal((await ben.page()).says("title"), "Your turn! · Flipside");
    deepEqual((await ben.pick(0)).cards("up"), [0]);
  },
);

siteTest(
  "with quick play only the player with the next turn can end the pause",
  async (_, site) => {
    const [ann, ben] = await seated(site, { quick: "on" }, "Ben");
    await ann.show(ann.pairs[0][0], ann.pairs[1][0]);
    equal((await ann.pick(ann.pairs[2][0])).phase, "pause");
    equal((await ben.pick(ann.pairs[2][0])).phase, "second");
  },
);

siteTest("a manual pause is the picker's to end, until the turn clock does", async (_, site) => {
  const [ann, ben] = await seated(site, { pause: "manual", clock: 10 }, "Ben");
  await ann.show(ann.pairs[0][0], ann.pairs[1][0]);
  equal((await ben.tick({ now: "on" })).phase, "pause");
  site.clock.advance(8000);
  equal((await ben.tick()).board("active"), "2");
});

siteTest("the turn clock passes the turn of a player who is away", async (_, site) => {
  const [ann, ben] = await seated(site, { clock: 10 }, "Ben");
  await ann.pick(0);
  site.clock.advance(9000);
  const passed = await ben.tick();
  deepEqual([passed.board("active"), passed.cards("up")], ["2", []]);
  site.clock.advance(10_000);
  const late = await ben.pick(0);
  deepEqual([late.board("active"), late.cards("up")], ["1", []]);
});

siteTest(
  "a player can leave, even mid-turn and in the lead, and the rest play on",
  async (_, site) => {
    const [ann, ben, cem] = await seated(site, { players: 3, pairs: 5 }, "Ben", "Cem");
    for (const pair of [0, 1, 2]) await ann.match(pair);
    await ann.pick(ann.pairs[3][0]);
    const left = await ann.act("resignation");
    deepEqual([left.board("active"), left.cards("up")], ["2", []]);
    await ben.miss(3);
    equal((await cem.miss(3)).board("active"), "2");
    match((await ben.clear(3)).line, /Ben wins with 2 pairs/);
  },
);

siteTest("leaving a lobby frees the seat, and the host's role passes on", async (_, site) => {
  const [ann, ben] = await seated(site, { players: 4 }, "Ben", "Cem");
  await ann.act("resignation");
  equal((await ann.visitor.get("/")).one(".resume"), null);
  deepEqual(names(await ben.act("start")), ["Ben (you)", "Cem"]);
});

siteTest("a room with a preview shows it to everyone at once", async (_, site) => {
  const [ann, ben] = await seated(site, { mode: "memorama" }, "Ben");
  equal((await ann.page()).phase, "ready");
  await ann.act("start");
  equal((await ben.tick({ now: "on" })).cards("up").length, 16);
  equal((await ann.tick({ now: "on" })).phase, "first");
});

storeTest(
  "a rematch takes everyone along in one press each, and keeps their seats",
  async (_, site) => {
    const [ann, ben, cem] = await seated(site, { players: 3, pairs: 2 }, "Ben", "Cem");
    await ann.clear();
    const again = (side) => side.visitor.create(`${side.path}/rematch`);
    const [room, same] = await Promise.all([again(cem), again(ben)]);
    equal(room, same);
    notEqual(room, ann.path);
    match((await ann.page()).says(".ending .primary"), /Join the rematch/);
    match((await site.visitor().swap(`${room}/seats`)).line, /you are watching/);
    const board = await ann.visitor.get(await again(ann));
    deepEqual([board.phase, board.board("active"), names(board)], ["first", "2", [
      "Ann (you)",
      "Ben",
      "Cem",
    ]]);
  },
);

siteTest("a tick that comes after its pause does not wait for the turn clock", async (_, site) => {
  const [ann] = await seated(site, { clock: 30 }, "Ben");
  const pause = await ann.show(ann.pairs[0][0], ann.pairs[1][0]);
  const stamp = pause.one("[id^=tick]").attrs["hx-vals"].match(/stamp:(\d+)/)[1];
  site.clock.advance(1050);
  const sent = site.clock.now();
  equal((await ann.tick({ stamp })).phase, "first");
  equal(site.clock.now(), sent);
});

siteTest("a room's short link lasts as long as the room", async (guest, site) => {
  const [ann] = await seated(site, {});
  const link = (await ann.page()).says("#copy-text");
  site.clock.advance(20 * DAY);
  await ann.act("seats", { name: "Anna" });
  site.clock.advance(20 * DAY);
  equal((await guest.get(link)).location, ann.path);
});
