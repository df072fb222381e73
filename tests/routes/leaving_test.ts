import { deepEqual, equal, match, ok } from "node:assert/strict";
import { seated } from "@/tests/support/room.ts";
import { siteTest } from "@/tests/support/site.ts";

siteTest("a player who has left can no longer start or end the preview", async (_, site) => {
  const [ann, ben] = await seated(site, { preview: "manual" }, "Ben");
  await ben.act("resignation");
  const refused = await ben.act("start");
  equal(refused.phase, "ready");
  match(refused.line, /You have left/);
  await ann.act("start");
  equal((await ben.tick({ now: "on" })).phase, "preview");
  match((await ben.act("resignation")).line, /You have left/);
});

siteTest("rooms that were left do not hide a game to resume", async (ben, site) => {
  const own = await ben.deal();
  for (let rooms = 0; rooms < 4; rooms++) {
    site.clock.advance(1000);
    const [host] = await seated(site, {});
    for (const action of ["seats", "resignation"]) await ben.post(`${host.path}/${action}`);
  }
  deepEqual((await ben.get("/")).all(".resume a").map(({ attrs }) => attrs.href), [own.path]);
});

siteTest("a room that nobody came to is neither a lost game nor one to resume", async (_, site) => {
  const [ann] = await seated(site, {});
  await ann.act("resignation");
  ok(!(await ann.visitor.get("/me")).text.includes(ann.id));
  await ann.visitor.post("/me/deletion");
  equal(await site.stored(ann.id), undefined);
});

siteTest("deleting one's data frees the seat that a rematch kept", async (_, site) => {
  const [ann, ben] = await seated(site, { pairs: 2 }, "Ben");
  await ann.clear();
  const next = await ann.visitor.deal({}, `${ann.path}/rematch`);
  match((await next.page()).says("#scores"), /Kept for Ben/);
  await ben.visitor.post("/me/deletion");
  deepEqual((await site.stored(next.id)).seats[1], { name: "" });
});

siteTest("the others are told who left, and a rematch does not wait for them", async (_, site) => {
  const [ann, ben, cem] = await seated(site, { players: 3, pairs: 2 }, "Ben", "Cem");
  await ben.act("resignation");
  match((await cem.page()).line, /Ben has left/);
  await ann.clear();
  await ann.visitor.post(`${ann.path}/rematch`);
  const board = await (await cem.visitor.deal({}, `${ann.path}/rematch`)).page();
  deepEqual([board.phase, board.scores(), board.board("active")], ["first", [0, 0], "2"]);
});
