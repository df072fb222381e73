import { deepEqual, equal, match } from "node:assert/strict";
import { picksOf } from "@/game/log.ts";
import { browserTest } from "@/tests/support/browser.ts";
import {
  drag,
  fingerOn,
  HOLD_MS,
  mouseOn,
  spotsIn,
  TOUCH,
  twoThumbs,
  watchFrames,
} from "@/tests/support/hand.ts";
import { SCREENS } from "@/tests/support/tab.ts";

const BUTTONS = {
  Classic: /^Play Classic/,
  Memorama: /^Play Memorama/,
  "Memory 3D": /^Play Memory 3D/,
  Custom: /^Play$/,
  "Little ones": /^Little ones/,
  Gentle: /^Gentle/,
};

const PAGES = { "Little ones": "/for/families", Gentle: "/for/carers" };

const HANDS = {
  "a held mouse": [mouseOn, { viewport: { width: 1366, height: 768 } }],
  "a sliding finger": [fingerOn, TOUCH],
};

const picks = async (tab) => picksOf(await tab.game());
const plane = (tab, number) => tab.page.locator(`#board[data-plane="${number}"]`).waitFor();

async function pick(tab, press, card) {
  if (await tab.card(card).count() === 0) {
    await tab.page.locator(".tray.near > a").click({ delay: HOLD_MS });
  }
  await press(tab.card(card));
}

async function holdSlideToPlane2(tab) {
  await tab.page.evaluate(() =>
    addEventListener("transitionrun", ({ target }) => {
      if (target.matches(".tray")) target.getAnimations().forEach((slide) => slide.pause());
    })
  );
  await tab.page.keyboard.press("PageDown");
  await plane(tab, 2);
}

for (const [mode, name] of Object.entries(BUTTONS)) {
  for (const [hand, [handOn, options]] of Object.entries(HANDS)) {
    browserTest(
      `${mode} is played to its end with ${hand}, and every press counts`,
      async (open) => {
        const tab = await open(options);
        const press = handOn(tab);
        await tab.page.goto(PAGES[mode] ?? "/");
        await tab.page.getByRole("button", { name }).click();
        const pairs = await tab.pairs();
        await tab.arrived();
        await tab.page.evaluate(watchFrames);
        if (mode === "Memorama") {
          await press(tab.button("Start"));
          await tab.phase("preview");
          await tab.page.waitForTimeout(600);
          await press(tab.button("I’m ready"));
          await tab.phase("first");
        }
        const turns = [[pairs[0][0], pairs[1][0]], ...pairs.toReversed()];
        for (const [at, turn] of turns.entries()) {
          // Every other game takes the next press during the pause.
          if (mode === "Classic") await tab.page.locator(`#board[data-turn="${at + 1}"]`).waitFor();
          for (const card of turn) await pick(tab, press, card);
        }
        await tab.page.locator(".outcome").waitFor();
        deepEqual(await picks(tab), turns.flat());
        equal(await tab.board("outcome"), "won");
        deepEqual(await tab.page.evaluate("[...strays]"), []);
      },
      { seed: 5 },
    );
  }
}

browserTest("two thumbs that overlap each turn a card", async (open) => {
  const tab = await open(TOUCH);
  await tab.deal({ mode: "little" });
  await tab.arrived();
  await twoThumbs(tab, [tab.card(0), tab.card(3)], 40);
  await tab.phase("pause");
  deepEqual(await picks(tab), [0, 3]);
});

browserTest("two fingers do not open Little ones' menu with a tap", async (open) => {
  const tab = await open(TOUCH);
  await tab.deal({ mode: "little" });
  await tab.arrived();
  const menu = tab.page.locator(".menu > summary");
  await twoThumbs(tab, [menu, menu], 80);
  await tab.page.waitForTimeout(1200);
  equal(await tab.page.locator(".menu[open]").count(), 0);
});

browserTest("a swipe changes the plane, and turns no card", async (open) => {
  const tab = await open(TOUCH);
  await tab.deal({ mode: "3d", pairs: 12, planes: 3 });
  await tab.arrived();
  const from = { x: 120, y: 300 };
  for (const [x, y, shown] of [[120, 200, 2], [30, 300, 3], [120, 400, 2], [220, 310, 1]]) {
    await drag(tab, from, { x, y });
    await plane(tab, shown);
  }
  deepEqual(await picks(tab), []);
});

browserTest(
  "a press while the trays slide turns the card that comes to lie there",
  async (open) => {
    const tab = await open({ viewport: SCREENS.desktop });
    await tab.deal({ mode: "3d" });
    await tab.arrived();
    const [{ x, y }] = spotsIn(await tab.card(1).boundingBox());
    await holdSlideToPlane2(tab);
    await tab.page.mouse.click(x, y, { delay: HOLD_MS });
    await tab.phase("second");
    deepEqual(await picks(tab), [9]);
  },
);

browserTest("a press on a card that is about to slide away turns that card", async (open) => {
  const tab = await open({ viewport: SCREENS.desktop });
  await tab.deal({ mode: "3d" });
  await tab.arrived();
  await holdSlideToPlane2(tab);
  const [{ x, y }] = spotsIn(await tab.card(13).boundingBox());
  await tab.page.mouse.click(x, y, { delay: HOLD_MS });
  await tab.phase("second");
  deepEqual(await picks(tab), [13]);
});

browserTest("on a phone Memory 3D fills the screen, above one row of controls", async (open) => {
  const tab = await open(TOUCH);
  await tab.deal({ mode: "3d" });
  const [tray, below, planes, scores] = await Promise.all(
    ["#tray-1", "#tray-2", ".planes", "#scores"].map((part) =>
      tab.page.locator(part).boundingBox()
    ),
  );
  const { width, height } = SCREENS.phone;
  const filled = tray.width > width * 0.8 && below.y + below.height - tray.y > height * 0.6;
  deepEqual([filled, Math.abs(planes.y - scores.y) < 10], [true, true]);
});

browserTest("a tap after Little ones' last pair deals no new game", async (open) => {
  const tab = await open(TOUCH);
  const pairs = await tab.deal({ mode: "little", pause: 0.2 });
  const address = tab.page.url();
  await tab.clear(pairs.toSorted((one, other) => Math.max(...one) - Math.max(...other)));
  for (const y of [560, 600]) await tab.page.touchscreen.tap(270, y);
  await tab.page.locator(".outcome").waitFor();
  equal(tab.page.url(), address);
  match(await tab.line(), /All 3 pairs found/);
});
