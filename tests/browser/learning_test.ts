import { equal } from "node:assert/strict";
import { stillTest } from "@/tests/support/browser.ts";
import { germanList } from "@/tests/support/classroom.ts";

stillTest("one button leads through a day's learning, to a game of Memory", async (open) => {
  const tab = await open({ timezoneId: "Pacific/Auckland" });
  await tab.post("/decks", { text: germanList(8) });
  await tab.follow("Learn");
  for (const fresh of [6, 2]) {
    await tab.sees(`Meet ${fresh} new pairs`);
    await tab.press("Match them");
    await tab.phase("first");
    await tab.clear(await tab.pairs());
    await tab.page.waitForTimeout(600);
    await tab.press("Carry on");
  }
  await tab.sees("Done for today");
  await tab.press("Play them as Memory");
  await tab.phase("first");
  equal(await tab.page.locator("[data-state=hidden]").count(), 16);
});
