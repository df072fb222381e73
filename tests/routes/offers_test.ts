import { deepEqual, equal, match, ok } from "node:assert/strict";
import { fieldsOf } from "@/tests/support/pressed.ts";
import { seated } from "@/tests/support/room.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const isSeated = async (side) => (await side.act("start")).status === 200;

storeTest("an offered seat moves to a new device with its name and pairs", async (phone, site) => {
  const [ann, ben] = await seated(site, {}, "Ben");
  await ann.miss();
  await ben.match(0);
  await ann.act("offers", { seat: 2 });
  const back = await phone.at(ann.path);
  await back.act("seats", fieldsOf(await back.page(), `${ann.path}/seats`));
  const board = await back.match(1);
  deepEqual([board.scores(), await isSeated(ben)], [[0, 2], false]);
  match(board.says("[data-seat='2']"), /Ben/);
  ok((await phone.get("/me")).text.includes(ann.id));
  ok(!(await ben.visitor.get("/me")).text.includes(ann.id));
});

siteTest("an offer that is sent again does not reopen a seat taken back", async (phone, site) => {
  const [[ann], stranger] = [await seated(site, {}, "Ben"), site.visitor()];
  const form = fieldsOf(await ann.page(), `${ann.path}/offers`);
  for (const device of [phone, stranger]) {
    equal((await ann.act("offers", form)).status, 200);
    await device.post(`${ann.path}/seats`, { seat: 2 });
  }
  equal(await isSeated(await phone.at(ann.path)), true);
});

storeTest("of two who ask for an offered seat at once, one gets it", async (_, site) => {
  const [ann] = await seated(site, {}, "Ben");
  await ann.act("offers", { seat: 2 });
  const rivals = [await site.visitor().at(ann.path), await site.visitor().at(ann.path)];
  await Promise.all(rivals.map((side) => side.act("seats", { seat: 2 })));
  deepEqual((await Promise.all(rivals.map(isSeated))).sort(), [false, true]);
});

siteTest(
  "only a seat that is on offer, and is asked for by number, is given",
  async (dee, site) => {
    const [ann] = await seated(site, {}, "Ben");
    await ann.act("offers", { seat: 2 });
    const late = await dee.at(ann.path);
    for (const fields of [{ name: "Dee" }, { seat: 1 }, { seat: 3 }]) {
      await late.act(
        "seats",
        fields,
      );
    }
    await ann.act("offers", { seat: 2, open: "off" });
    await late.act("seats", { seat: 2 });
    equal(await isSeated(late), false);
  },
);

siteTest("a player can take back the offer of their own seat", async (dee, site) => {
  const [ann, ben] = await seated(site, {}, "Ben");
  await ann.act("offers", { seat: 2 });
  equal((await ben.act("offers", { seat: 2, open: "off" })).status, 200);
  await dee.post(`${ann.path}/seats`, { seat: 2 });
  equal(await isSeated(ben), true);
});

siteTest(
  "a guest may offer the seat of a host who is away, who stays host",
  async (phone, site) => {
    const [, ben] = await seated(site, {}, "Ben");
    equal((await ben.act("offers", { seat: 1 })).status, 403);
    site.clock.advance(60_000);
    await ben.act("offers", { seat: 1 });
    const back = await phone.at(ben.path);
    await back.act("seats", { seat: 1 });
    match((await back.act("removals", { seat: 2 })).line, /Ben has left/);
  },
);

siteTest("a player who has just taken their seat back has a new minute", async (phone, site) => {
  const [, ben] = await seated(site, {}, "Ben");
  site.clock.advance(60_000);
  await ben.act("offers", { seat: 1 });
  await phone.post(`${ben.path}/seats`, { seat: 1 });
  equal((await ben.act("removals", { seat: 1 })).status, 403);
  site.clock.advance(60_000);
  equal((await ben.act("removals", { seat: 1 })).status, 200);
});

siteTest("the seat of a computer, or of a player who left, cannot be had", async (dee, site) => {
  const [ann, ben] = await seated(site, { players: 2, computers: 1 }, "Ben");
  await ann.act("offers", { seat: 2 });
  await ben.act("resignation");
  await ann.act("offers", { seat: 3 });
  const late = await dee.at(ann.path);
  for (const seat of [2, 3]) await late.act("seats", { seat });
  equal(await isSeated(late), false);
});
