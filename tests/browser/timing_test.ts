import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { picksOf } from "@/game/log.ts";
import { faultyTest, SLOW, until } from "@/tests/support/faulty.ts";
import { doubleTap } from "@/tests/support/finger.ts";

const place = (card) => `${Math.floor(card / 4) + 1} ${card % 4 + 1}`;
const picks = async (tab) => picksOf(await tab.game());
const answerTo = (tab, action) => tab.page.waitForResponse(new RegExp(`/${action}$`));
const next = (tab) => tab.page.locator("#next");

async function drawnAnswer(tab, action, cause) {
  await Promise.all([answerTo(tab, action).then((answer) => answer.finished()), cause()]);
  await tab.page.waitForTimeout(50);
}

faultyTest("a tap at the end of a pause is not the next player's card", async (open, proxy) => {
  const tab = await open();
  const [a, b, c] = await tab.deal({ mode: "custom", players: 2, pause: 0.5 });
  proxy.roundTrip = SLOW;
  const endPause = proxy.hold(/ticks/);
  for (const card of [a[0], b[0]]) await tab.pick(card);
  const arrive = proxy.hold(/flips/);
  await tab.card(c[0]).click();
  endPause();
  await tab.phase("first");
  await drawnAnswer(tab, "flips", arrive);
  deepEqual([await picks(tab), await tab.count("up")], [[a[0], b[0]], 0]);
});

faultyTest("a place that is typed in a pause is played when it ends", async (open, proxy) => {
  const tab = await open();
  const cards = (await tab.deal({ mode: "memorama", preview: 0 })).slice(0, 3).flat();
  proxy.roundTrip = SLOW;
  await tab.page.locator("#at").focus();
  for (const card of cards) {
    await tab.page.keyboard.type(`${place(card)}\n`);
    await tab.page.waitForTimeout(600);
  }
  await until(async () => await tab.count("matched") === cards.length);
  deepEqual(await picks(tab), cards);
});

faultyTest("a typed place that is sent twice is played with no complaint", async (open, proxy) => {
  const tab = await open();
  await tab.deal({ mode: "memorama", preview: 0 });
  await tab.page.locator("#at").fill("1 1");
  await doubleTap(tab, tab.button("Flip"));
  await tab.phase("second");
  await tab.page.waitForTimeout(100);
  equal(proxy.requests.filter((request) => request.endsWith("flips")).length, 1);
});

faultyTest("a card pressed just after Next plane is the new plane's", async (open, proxy) => {
  const tab = await open();
  await tab.deal({ mode: "3d" });
  proxy.roundTrip = SLOW;
  const arrive = proxy.hold(/plane=2/);
  await next(tab).click();
  await tab.card(0).click();
  arrive();
  await tab.page.locator(`[data-card="8"][data-state=up]`).waitFor();
  deepEqual(await picks(tab), [8]);
});

faultyTest("a card, Next plane and a card all count, drawn or not", async (open, proxy) => {
  const tab = await open();
  await tab.deal({ mode: "3d", pause: "manual" });
  const arrive = proxy.hold(/flips/);
  proxy.mischief = (request) => request.startsWith("GET") ? "swallowed" : undefined;
  await tab.card(0).click();
  await next(tab).click();
  await drawnAnswer(tab, "flips", arrive);
  await drawnAnswer(tab, "flips", () => tab.card(1).click());
  deepEqual(await picks(tab), [0, 9]);
});

faultyTest("Next plane twice goes two planes on", async (open, proxy) => {
  const tab = await open();
  await tab.deal({ mode: "3d", pairs: 9, planes: 3 });
  proxy.roundTrip = SLOW;
  await doubleTap(tab, next(tab));
  await tab.page.locator(`#board[data-plane="3"]`).waitFor();
  match(tab.page.url(), /plane=3/);
});

faultyTest("ten arrows in a replay are ten steps", async (open, proxy) => {
  const tab = await open();
  const pairs = await tab.deal({ mode: "custom", pairs: 7, quick: "on" });
  const path = new URL(tab.page.url()).pathname;
  const post = (action, form) => tab.page.request.post(`${path}/${action}`, { form });
  for (const card of pairs.slice(1).flat()) await post("flips", { card });
  await post("resignation", {});
  await tab.page.goto(`${path}/replay?move=0`);
  proxy.roundTrip = SLOW;
  for (let step = 0; step < 10; step++) await tab.page.keyboard.press("ArrowRight", { delay: 120 });
  await tab.page.locator(`[data-steps][data-at="10"]`).waitFor();
  match(tab.page.url(), /move=10$/);
});

faultyTest("a double tap on a partner keeps the news of the pair", async (open, proxy) => {
  const tab = await open();
  const [pair] = await tab.deal({ mode: "custom", pause: 10 });
  await tab.pick(pair[0]);
  proxy.roundTrip = SLOW;
  await doubleTap(tab, tab.card(pair[1]));
  await tab.phase("pause");
  await tab.page.waitForTimeout(2 * SLOW);
  match(await tab.line(), /A pair!/);
  doesNotMatch(await tab.line(), /already|Wait/);
});

faultyTest("a tap on a matched card gets one message", async (open, proxy) => {
  const tab = await open();
  const [pair] = await tab.deal({ mode: "custom", pause: 0.2 });
  await tab.turn(pair);
  proxy.roundTrip = SLOW;
  await tab.card(pair[0]).click({ force: true });
  await tab.sees("already matched");
  equal((await tab.line()).replace(/\s+/g, " "), "That card is already matched. Pick a card.");
});

faultyTest("picks that overtake each other count in the order made", async (open, proxy) => {
  const tab = await open();
  const [a, b] = await tab.deal({ mode: "custom", quick: "on", pause: 10 });
  const cards = [...a, b[1]];
  const held = cards.map(() => proxy.hold(/flips/));
  for (const card of cards) await tab.card(card).click();
  for (const arrive of held.reverse()) await drawnAnswer(tab, "flips", arrive);
  deepEqual(await picks(tab), cards);
  deepEqual([await tab.count("matched"), await tab.count("up")], [2, 1]);
});

faultyTest("a pick whose answer is lost counts once", async (open, proxy) => {
  const tab = await open();
  const [a, b] = await tab.deal({ mode: "custom", quick: "on", pause: 0.2 });
  await tab.pick(a[0]);
  proxy.plan(/flips/, "unanswered", "502", "502");
  await drawnAnswer(tab, "flips", () => tab.card(b[0]).click());
  await tab.phase("first");
  deepEqual([await picks(tab), await tab.notice()], [[a[0], b[0]], ""]);
});
