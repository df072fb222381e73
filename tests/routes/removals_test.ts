import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { playerView } from "@/features/games/player_view.ts";
import { fieldsOf } from "@/tests/support/pressed.ts";
import { follow, seated } from "@/tests/support/room.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const MINUTE = 60_000;

const remove = (side, seat) => side.act("removals", { seat });
const three = (site, fields) => seated(site, { players: 3, ...fields }, "Ben", "Cem");
const stampOn = (board) => Number(board.one("#game").attrs["data-stamp"]);

async function marked({ visitor: { site }, id }, mark) {
  const { seats } = playerView(await site.stored(id), undefined, site.clock.now());
  return seats.flatMap((seat, at) => seat[mark] ? at + 1 : []);
}

storeTest("the host may remove a player at any time, and play passes them by", async (_, site) => {
  const [ann, ben] = await three(site);
  match((await remove(ann, 2)).line, /Ben has left/);
  equal((await ann.miss()).board("active"), "3");
  deepEqual((await ben.pick(0)).cards("up"), []);
});

siteTest("another player may remove a seat once it has kept them a minute", async (_, site) => {
  const [ann, , cem] = await three(site);
  await ann.miss();
  site.clock.advance(MINUTE - 1);
  deepEqual([(await remove(cem, 2)).status, await marked(cem, "away")], [403, []]);
  site.clock.advance(1);
  deepEqual([(await remove(cem, 1)).status, await marked(cem, "away")], [403, [2]]);
  equal((await remove(cem, 2)).board("active"), "3");
});

siteTest("a pick starts the minute again", async (_, site) => {
  const [ann, ben] = await three(site);
  site.clock.advance(MINUTE);
  await ann.pick(0);
  site.clock.advance(MINUTE - 1);
  equal((await remove(ben, 1)).status, 403);
});

siteTest("neither a watcher nor one who has left may remove anybody", async (stranger, site) => {
  const [ann, ben] = await three(site);
  await ben.act("resignation");
  site.clock.advance(MINUTE);
  for (const side of [await stranger.at(ann.path), ben]) equal((await remove(side, 1)).status, 403);
  deepEqual(await marked(ann, "left"), [2]);
});

siteTest("a seat that the game does not have gets 422 and the range", async (_, site) => {
  const [ann] = await three(site);
  for (const action of ["removals", "offers"]) {
    for (const fields of [{}, ...["", 0, 4, -1, 1.5, "two"].map((seat) => ({ seat }))]) {
      const answer = await ann.act(action, fields);
      equal(answer.status, 422);
      match(answer.alert, /1 to 3/);
    }
  }
});

siteTest("when the host is removed, the next player is host", async (_, site) => {
  const [ann, ben, cem] = await three(site);
  site.clock.advance(MINUTE);
  await remove(cem, 1);
  for (const side of [ann, cem]) equal((await remove(side, 2)).status, 403);
  await remove(ben, 3);
  match((await ben.clear()).line, /Ben wins/);
});

siteTest("a manual pause that nobody ends can be ended by a removal", async (_, site) => {
  const [ann, ben] = await seated(site, { pause: "manual" }, "Ben");
  await ann.show(...ann.pairs[0]);
  site.clock.advance(MINUTE);
  const board = await remove(ben, 1);
  deepEqual([board.phase, board.board("active")], ["first", "2"]);
});

siteTest("turns that the clock passes add up to a minute, until a pick", async (_, site) => {
  const [ann, ben] = await seated(site, { clock: 30 }, "Ben");
  for (const away of [[], [1]]) {
    site.clock.advance(30_000);
    await ben.tick();
    deepEqual(await marked(ben, "away"), away);
    await ben.miss();
  }
  await ann.pick(0);
  equal((await remove(ben, 1)).status, 403);
});

siteTest("a computer is never away", async (_, site) => {
  const [ann] = await seated(site, { computers: 1, pause: "manual", clock: 60, level: "easy" });
  await ann.show(ann.pairs[0][0], ann.pairs[1][0]);
  for (const fields of [{ now: "on" }, {}, {}]) await ann.tick(fields);
  site.clock.advance(MINUTE);
  equal((await ann.tick()).phase, "first");
  deepEqual(await marked(ann, "away"), []);
});

siteTest("a removal in the lobby frees the seat for a newcomer", async (dee, site) => {
  const [ann, ben] = await seated(site, { players: 3 }, "Ben");
  equal((await remove(ann, 2)).phase, "waiting");
  ok(!(await ben.visitor.get("/me")).text.includes(ann.id));
  await (await dee.at(ann.path)).act("seats", { name: "Dee" });
  match((await ann.page()).says("[data-seat='2']"), /Dee/);
});

storeTest("a removal that is sent again spares whoever sits there next", async (dee, site) => {
  const [ann] = await seated(site, { players: 3 }, "Ben");
  const form = async () => fieldsOf(await ann.page(), `${ann.path}/removals`);
  const ofBen = await form();
  await ann.act("removals", ofBen);
  await dee.post(`${ann.path}/seats`, { name: "Dee" });
  const repeated = await ann.act("removals", ofBen);
  equal(repeated.status, 200);
  match(repeated.says("[data-seat='2']"), /Dee/);
  doesNotMatch((await ann.act("removals", await form())).says("#scores"), /Dee/);
});

siteTest("a late removal spares whoever moved up when the room began", async (_, site) => {
  const [ann] = await seated(site, { players: 4 }, "Ben", "Cem");
  const ofBen = fieldsOf(await ann.page(), `${ann.path}/removals`);
  await ann.act("removals", ofBen);
  await ann.act("start");
  for (const seat of [2, 3]) equal((await ann.act("removals", { ...ofBen, seat })).status, 200);
  deepEqual(await marked(ann, "left"), []);
});

siteTest("a removal holds although its player took a new name and others came", async (_, site) => {
  const [ann, ben] = await seated(site, { players: 4 }, "Ben");
  const ofBen = fieldsOf(await ann.page(), `${ann.path}/removals`);
  await ben.act("seats", { name: "Benno" });
  await site.visitor().post(`${ann.path}/seats`, { name: "Cem" });
  await ann.act("removals", ofBen);
  deepEqual(await marked(ann, "free"), [2, 4]);
});

siteTest("a guest may start, or remove the host, after a minute in the lobby", async (_, site) => {
  const act = { start: (ben) => ben.act("start"), remove: (ben) => remove(ben, 1) };
  for (const [name, seats] of [["start", /Ann.*Ben/], ["remove", /^(?!.*Ann).*Ben/]]) {
    const [, ben] = await seated(site, { players: 3 }, "Ben");
    site.clock.advance(MINUTE - 1);
    deepEqual([(await act.start(ben)).phase, (await act.remove(ben)).status], ["waiting", 403]);
    site.clock.advance(1);
    const board = await act[name](ben);
    equal(board.phase, name === "start" ? "first" : "waiting");
    match(board.says("#scores"), seats);
  }
});

siteTest("a guest who types their name gives the host no more time", async (_, site) => {
  const [, ben] = await seated(site, { players: 3 }, "Ben");
  site.clock.advance(MINUTE);
  await ben.act("seats", { name: "Benno" });
  equal((await ben.act("start")).phase, "first");
});

siteTest("a game on one device can be given up after its first seat is removed", async (ann) => {
  const game = await ann.deal({ players: 2 });
  equal((await remove(game, 1)).board("active"), "2");
  equal((await game.act("resignation")).phase, "over");
});

storeTest("a stream tells when a player becomes away, and when they are back", async (_, site) => {
  const [ann, ben] = await seated(site, {}, "Ben");
  await using events = await follow(ben);
  const told = [await events.next()];
  for (const change of [() => site.clock.advance(MINUTE), () => ann.pick(0)]) {
    await change();
    do told.push(await events.next()); while (told.at(-1).raw.startsWith(":") && told.pop());
  }
  deepEqual(told.map((board) => /away/.test(board.says("#scores"))), [false, true, false]);
  ok(stampOn(told[0]) < stampOn(told[1]) && stampOn(told[1]) < stampOn(told[2]));
});

siteTest("the table marks a leader who left, and they do not win", async (_, site) => {
  const [ann, ben] = await seated(site, { pairs: 3 }, "Ben");
  for (const pair of [0, 1]) await ann.match(pair);
  await ann.act("resignation");
  const end = await ben.clear(2);
  match(end.line, /Ben wins/);
  match(end.says("[data-seat='1']"), /left/);
  doesNotMatch(end.says("[data-seat='2']"), /left/);
});

siteTest("one card left open by giving up or leaving is no turn and no miss", async (_, site) => {
  const [[ann, ben], solo] = [await seated(site, {}, "Ben"), await site.visitor().deal()];
  for (const game of [ann, solo]) {
    await game.match(0);
    await game.pick(game.pairs[1][0]);
    await game.act("resignation");
  }
  await ben.clear(1);
  for (const game of [ann, solo]) {
    const [{ turns, score }] = JSON.parse((await game.visitor.get("/me/data.json")).text).results;
    deepEqual([turns, score], [1, 125]);
    for (const move of [3, 4]) equal((await game.page(`/replay?move=${move}`)).status, 200);
  }
});

siteTest("the message that one more player must come shows only while true", async (ben, site) => {
  const [ann] = await seated(site, { players: 3 });
  const address = await ann.visitor.create(`${ann.path}/start`);
  match((await ann.visitor.get(address)).line, /One more player/);
  await ben.post(`${ann.path}/seats`);
  doesNotMatch((await ann.visitor.get(address)).line, /One more player/);
  await ann.act("start");
  doesNotMatch((await ann.visitor.get(address)).line, /One more player/);
});
