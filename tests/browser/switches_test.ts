import { deepEqual, equal } from "node:assert/strict";
import { picksOf } from "@/game/log.ts";
import { stillTest } from "@/tests/support/browser.ts";
import { tapAt } from "@/tests/support/finger.ts";

const BOARD = { mode: "custom", pairs: 5, pause: "manual" };
const MAX_STEPS = 20;

// The scan's wait of 5 seconds ends when the test says so, and not by the clock.
function withScanInHand() {
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (then, wait, ...rest) => {
    if (wait !== 5000) return setTimeout(then, wait, ...rest);
    globalThis.waitIsOver = then;
  };
}

const WAYS = {
  one: { step: (page) => page.evaluate("waitIsOver()"), choose: "Space" },
  two: { step: (page) => page.keyboard.press("Space"), choose: "Enter" },
};

const lit = ({ page }) =>
  page.locator("[data-lit]").evaluateAll((all) =>
    all.map((one) => one.dataset.card ?? one.innerText)
  );

async function withSwitches(open, switches, more) {
  const tab = await open();
  await tab.page.addInitScript(withScanInHand);
  await tab.post("/preferences", { switches, scan: 5, ...more });
  return tab;
}

/** Lets the light come to a card or a button, by way of its row, and chooses it. */
async function reach(tab, way, wanted) {
  await tab.page.locator("[data-lit]").first().waitFor();
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const now = await lit(tab);
    if (!now.includes(String(wanted))) await way.step(tab.page);
    else {
      await tab.page.keyboard.press(way.choose);
      if (now.length === 1) return;
    }
  }
  throw new Error(`The light never came to ${wanted}`);
}

async function playOut(tab, way) {
  for (const [first, second] of await tab.pairs()) {
    await reach(tab, way, first);
    await tab.phase("second");
    await reach(tab, way, second);
    await tab.phase("pause");
    await reach(tab, way, "Continue");
    await tab.phase("first", "over");
  }
  equal(await tab.board("outcome"), "won");
}

for (const [switches, way] of Object.entries(WAYS)) {
  stillTest(`a game and its rematch are played with ${switches} of the keys`, async (open) => {
    const tab = await withSwitches(open, switches);
    await tab.page.goto(`/new?${new URLSearchParams(BOARD)}&invited`);
    await reach(tab, way, "Play");
    await playOut(tab, way);
    await reach(tab, way, "Play again");
    await tab.phase("first");
    await playOut(tab, way);
  });
}

stillTest(
  "the light goes by rows, leaves a row, wraps round and skips found cards",
  async (open) => {
    const tab = await withSwitches(open, "two");
    const [found] = await tab.deal({ ...BOARD, pairs: 8, relaxed: "on" });
    const after = async (...keys) => {
      for (const key of keys) await tab.page.keyboard.press(key);
      return (await lit(tab)).join();
    };
    equal(await after("Space"), "4,5,6,7");
    equal(await after("Enter", "Space"), "5");
    equal(await after("Space", "Space", "Space"), "4,5,6,7");
    equal(await after("Space", "Space", "Space"), "0,1,2,3");
    await tab.turn(found);
    const rows = await Array.fromAsync({ length: 4 }, () => after("Space"));
    const reached = rows.join().split(",").map(Number);
    deepEqual([reached.length, found.filter((card) => reached.includes(card))], [14, []]);
  },
);

stillTest("with one switch the light moves by itself", async (open) => {
  const tab = await withSwitches(open, "one", { scan: 0.5 });
  await tab.deal({ mode: "little" });
  await tab.page.locator('[data-card="2"][data-lit]').waitFor();
});

stillTest("a switch reaches Start and the other planes", async (open) => {
  const tab = await withSwitches(open, "two");
  await tab.deal({ mode: "3d", preview: "manual" });
  await reach(tab, WAYS.two, "Start");
  await tab.phase("preview");
  await reach(tab, WAYS.two, "2");
  await tab.page.locator('#board[data-plane="2"]').waitFor();
});

stillTest("an unsteady hand's second press is ignored, wherever it lands", async (open) => {
  const tab = await open();
  await tab.post("/preferences", { steady: 0.5 });
  await tab.deal({ mode: "custom", pause: "manual" });
  await tab.page.waitForFunction(() => performance.now() > 1200);
  await tab.arrived();
  const began = await tab.page.evaluate("performance.timeOrigin");
  for (const [card, after] of [[0, 600], [1, 1000], [2, 1200]]) {
    await tapAt(tab, tab.card(card), began + after);
  }
  await tab.phase("pause");
  deepEqual(picksOf(await tab.game()), [0, 2]);
});

stillTest("a switch finds a way on from a review, the map and a paused game", async (open) => {
  const tab = await withSwitches(open, "two");
  await tab.clear(await tab.deal({ mode: "custom", pairs: 2, pause: 0.2 }));
  await reach(tab, WAYS.two, "Review");
  await tab.page.locator(".replay").waitFor();
  await reach(tab, WAYS.two, "Flipside");
  await tab.sees("Find the pairs");
  await tab.page.goto("/journey");
  await reach(tab, WAYS.two, "Play level 1");
  await tab.press("Pause");
  await reach(tab, WAYS.two, "Resume");
  await tab.page.locator("[data-card][data-lit]").first().waitFor();
});

stillTest("a link that Tab has reached takes its own Enter", async (open) => {
  const tab = await withSwitches(open, "two");
  await tab.page.goto("/");
  await tab.page.locator("[data-lit]").waitFor();
  await tab.page.locator(".audiences a[href='/learn']").press("Enter");
  await tab.page.waitForURL("/learn");
});
