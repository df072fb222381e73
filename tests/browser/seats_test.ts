import { deepEqual, doesNotMatch, equal } from "node:assert/strict";
import { AWAY_AFTER } from "@/game/absence.ts";
import { stillTest } from "@/tests/support/browser.ts";

const ROOM = { mode: "custom", pairs: 2, online: "on", names: "Ann", pause: 0.2 };

// Stops just short, so that the news comes by the server's own timer.
async function ageByAMinute(tab) {
  const { createdAt, seatedAt, edits, ...game } = await tab.game();
  const earlier = (time) => time && time - AWAY_AFTER + 300;
  const times = { createdAt: earlier(createdAt), seatedAt: earlier(seatedAt) };
  await tab.site.rewrite({ ...game, ...times, edits: edits + 1 });
}

async function room(open, fields, ...names) {
  const tabs = [await open()];
  await tabs[0].deal({ ...ROOM, ...fields });
  for (const name of names) {
    tabs.push(await open());
    await tabs.at(-1).join(tabs[0], name);
  }
  return tabs;
}

stillTest("the others see that the host has gone, and remove them", async (open) => {
  const [ann, ben, cem] = await room(open, { players: 3 }, "Ben", "Cem");
  await ann.page.close();
  await ageByAMinute(ben);
  await cem.sees("Ann has been away");
  await ben.page.locator("#prompt").getByRole("button", { name: "Remove Ann" }).click();
  await ben.sees("Your turn");
  await ben.pick(0);
  await cem.phase("second");
  equal(await cem.board("active"), "2");
});

stillTest("a guest can start a room whose host is away", async (open) => {
  const [ann, ben] = await room(open, { players: 3 }, "Ben");
  await ann.page.close();
  equal(await ben.button("Start now").count(), 0);
  await ageByAMinute(ben);
  await ben.press("Start now");
  await ben.phase("first");
});

stillTest("the host gives a player their seat back in another browser", async (open) => {
  const [ann, lost] = await room(open, {}, "Ben");
  const [ben, [a, b]] = [await open(), await ann.pairs()];
  await lost.page.close();
  await ben.page.goto(ann.page.url());
  await ann.turn([a[0], b[0]]);
  await ann.page.locator("#seating > summary").click();
  await ann.press("New device for Ben");
  await Promise.all([ben.page.waitForEvent("load"), ben.press("I am Ben")]);
  await ben.pick(a[0]);
  await ann.phase("second");
  deepEqual([await ann.board("active"), await ann.page.locator("#prompt").count()], ["2", 0]);
});

stillTest("a watcher comes along to the rematch", async (open) => {
  const [ann, ben] = await room(open, {}, "Ben");
  const watcher = await open();
  await watcher.page.goto(ann.page.url());
  await ann.clear(await ann.pairs());
  await ann.press("Rematch");
  await ben.press("Join the rematch");
  await ben.phase("first");
  await ben.pick(0);
  await watcher.phase("second");
  equal(watcher.page.url(), ben.page.url());
});

stillTest("a refusal to start alone does not come back", async (open) => {
  const [[ann], ben] = [await room(open, {}), await open()];
  await ann.press("Start now");
  await ann.sees("One more player");
  await ben.join(ann, "Ben");
  await ann.phase("first");
  await ann.page.context().setOffline(true);
  await Promise.all([ann.page.waitForResponse(/events/), ann.page.context().setOffline(false)]);
  doesNotMatch(await ann.line(), /One more player/);
  await ann.page.reload();
  doesNotMatch(await ann.line(), /One more player/);
});
