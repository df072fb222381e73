import { deepEqual, equal, match, ok } from "node:assert/strict";
import { browserTest } from "@/tests/support/browser.ts";

const focused = (tab) => tab.page.evaluate(() => document.activeElement.dataset.card);
const running = (tab) =>
  tab.page.evaluate(() => document.getAnimations().map((motion) => motion.animationName));

async function walkTo(tab, card, columns) {
  for (let at = Number(await focused(tab)); at !== card; at = Number(await focused(tab))) {
    ok(!Number.isNaN(at), "the focus is on a card");
    const down = Math.floor(card / columns) - Math.floor(at / columns);
    await tab.page.keyboard.press(
      down > 0 ? "ArrowDown" : down < 0 ? "ArrowUp" : card > at ? "ArrowRight" : "ArrowLeft",
    );
  }
}

function recordSpeech() {
  globalThis.spoken = [];
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      const nodes = type === "characterData" ? [target] : [...addedNodes];
      globalThis.spoken.push(...nodes.map((node) => node.textContent.trim()));
    }
  }).observe(document.querySelector("#status"), {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

browserTest("a whole game is played by keys, and each result is spoken once", async (open) => {
  const tab = await open();
  const pairs = await tab.deal({ mode: "custom", pairs: 3, pause: 0.3 });
  await tab.page.evaluate(recordSpeech);
  for (let presses = 0; presses < 3; presses++) await tab.page.keyboard.press("Tab");
  for (const [turn, cards] of [[pairs[0][0], pairs[1][0]], ...pairs].entries()) {
    for (const [side, card] of cards.entries()) {
      await walkTo(tab, card, 3);
      await tab.page.keyboard.press(side ? "Space" : "Enter");
    }
    await tab.page.locator(`#board[data-turn="${turn + 2}"], #board[data-phase=over]`).waitFor();
    equal(await focused(tab), String(cards[1]));
  }
  const results = (await tab.page.evaluate(() => globalThis.spoken)).filter((text) =>
    /pair/.test(text)
  );
  deepEqual(results, [
    "Not a pair.",
    "A pair!",
    "A pair!",
    "A pair!",
    "Hooray! All 3 pairs found!",
  ]);
  equal(await tab.page.locator("#ending :focus").textContent(), "Play again");
});

browserTest(
  "Page Down changes plane and keeps the focus, and a card says its place and state",
  async (open) => {
    const tab = await open();
    await tab.deal({ mode: "3d" });
    await tab.card(5).press("PageDown");
    await tab.page.locator("[data-card='13']:focus").waitFor();
    equal(await tab.card(13).getAttribute("aria-label"), "plane 2, row 2, column 2: hidden");
    await tab.pick(13);
    match(
      await tab.card(13).getAttribute("aria-label"),
      /^plane 2, row 2, column 2: \w.+, face up$/,
    );
    await tab.page.keyboard.press("PageUp");
    await tab.page.locator("[data-card='5']:focus").waitFor();
  },
);

browserTest("a card answers the press before the server does", async (open) => {
  const tab = await open();
  await tab.deal();
  await tab.page.route("**/flips", () => {});
  await tab.card(0).press("Enter");
  await tab.page.waitForFunction(() =>
    getComputedStyle(document.querySelector("#c0 .back-side")).transform !== "none"
  );
  equal(await tab.count("up"), 0);
});

browserTest("the win moves, and is still under reduced motion", async (open) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const tab = await open({ reducedMotion });
    await tab.clear(await tab.deal({ mode: "3d", players: 1, pairs: 2, pause: 0.2 }));
    await tab.page.locator(".outcome").waitFor();
    const motions = await running(tab);
    ok(reducedMotion === "reduce" ? motions.length === 0 : motions.includes("fall"));
    ok(await tab.page.locator(".confetti i").first().isVisible());
  }
});
