import { deepEqual, equal, notEqual } from "node:assert/strict";
import { browserTest } from "@/tests/support/browser.ts";

const focused = (tab) => tab.page.evaluate(() => document.activeElement.textContent);

browserTest(
  "a win leads to the next level, and a second browser takes its challenge",
  async (open) => {
    const [ann, bob] = [await open(), await open()];
    await ann.page.goto("/journey");
    equal(await ann.overflow(), 0);
    await ann.page.locator('[data-level="1"] button').dblclick();
    const pairs = await ann.pairs();
    for (const card of pairs.flat()) await ann.pick(card);
    await ann.page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
    await ann.press("Challenge a friend");
    await bob.page.goto(await ann.page.locator("#copy-text").innerText());
    await bob.press("Take the challenge");
    deepEqual(await bob.pairs(), pairs);
    await ann.page.goBack();
    await ann.arrived();
    await ann.press("Next level");
    await ann.page.getByRole("heading", { name: "Level 2" }).waitFor();
  },
);

browserTest(
  "the clock runs in play, and a pause by keyboard stops it and covers the board",
  async (open) => {
    const tab = await open();
    await tab.post("/preferences", { timer: "on" });
    await tab.deal({ mode: "custom" });
    await tab.pick(0);
    await tab.page.locator("#stopwatch", { hasNotText: "0:00" }).waitFor();
    await tab.button("Pause").press("Enter");
    await tab.button("Resume").waitFor();
    deepEqual([await focused(tab), await tab.card(0).isVisible()], ["Resume", false]);
    equal(await tab.page.locator("#stopwatch").getAttribute("data-elapsed"), null);
    await tab.page.keyboard.press("Shift");
    await tab.page.keyboard.press("Enter");
    await tab.page.locator('[data-card="0"][data-face]:focus').waitFor();
    notEqual(await tab.page.locator("#stopwatch").getAttribute("data-elapsed"), null);
  },
);

browserTest("a level is dealt, paused and resumed without script", async (open) => {
  const tab = await open({ javaScriptEnabled: false });
  await tab.page.goto("/journey");
  await tab.press("Play level 1");
  await tab.pick(0);
  await tab.press("Pause");
  await tab.press("Resume");
  await tab.phase("second");
  equal(await tab.count("up"), 1);
});
