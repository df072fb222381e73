import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { browserTest, STILL } from "@/tests/support/browser.ts";
import { SCREENS } from "@/tests/support/tab.ts";

const clickAtOnce = (tab, cards) =>
  tab.page.evaluate(
    (all) => all.forEach((card) => document.querySelector(`[data-card="${card}"]`).click()),
    cards,
  );

const styleOf = (locator, names, part) =>
  locator.evaluate(
    (element, [names, part]) => names.map((name) => getComputedStyle(element, part)[name]),
    [names, part],
  );

browserTest(
  "Classic is played from the home page to the win, without loading a page",
  async (open) => {
    const tab = await open();
    await tab.page.goto("/");
    await tab.press("Play Classic");
    const pairs = await tab.pairs();
    await tab.page.evaluate(() => globalThis.samePage = true);
    await tab.turn([pairs[0][0], pairs[1][0]]);
    await tab.clear(pairs);
    match(await tab.line(), /All 12 pairs found/);
    ok(await tab.page.evaluate(() => globalThis.samePage));
    await tab.page.locator(".confetti").waitFor();
    const won = tab.page.url();
    await tab.press("Play again");
    await tab.phase("first");
    notEqual(tab.page.url(), won);
  },
);

browserTest("Classic has the rules' colours and measures, and a red X on a pair", async (open) => {
  const tab = await open({ viewport: SCREENS.desktop, ...STILL });
  const [pair, [hidden]] = await tab.deal({ pause: 0.2 });
  await tab.turn(pair);
  const front = (card) => tab.card(card).locator(".front-side");
  const measures = ["width", "height", "borderTopWidth", "borderTopColor", "backgroundColor"];
  deepEqual(await styleOf(tab.card(hidden).locator(".back-side"), measures), [
    "125px",
    "125px",
    "5px",
    "rgb(255, 255, 0)",
    "rgb(144, 238, 144)",
  ]);
  deepEqual(await styleOf(tab.page.locator("#board"), ["padding", "backgroundColor"]), [
    "25px",
    "rgb(0, 100, 0)",
  ]);
  deepEqual(await styleOf(front(pair[0]), ["borderTopColor"]), ["rgb(255, 255, 0)"]);
  match(
    (await styleOf(front(pair[0]), ["backgroundImage"], "::after"))[0],
    /45deg.*rgb\(255, 0, 0\).*-45deg/,
  );
  deepEqual(await styleOf(front(hidden), ["backgroundImage"], "::after"), ["none"]);
  await tab.page.setViewportSize({ width: 1366, height: 768 });
  deepEqual(await styleOf(front(pair[0]), ["borderTopWidth"]), ["5px"]);
});

browserTest(
  "with JavaScript off, the whole game is played by keyboard and Continue",
  async (open) => {
    const tab = await open({ javaScriptEnabled: false, ...STILL });
    for (const [first, second] of await tab.deal({ pause: 0.5 })) {
      await tab.pick(first);
      await tab.card(second).press("Enter");
      await tab.phase("pause", "first", "over");
      // A slow machine can load the page after the pause, when there is nothing to continue.
      if (await tab.board("phase") === "pause") {
        await tab.page.locator(".without-script :focus")
          .press("Enter");
      }
      await tab.phase("first", "over");
    }
    equal(await tab.board("outcome"), "won");
  },
);

browserTest("on a slow network no click is lost and no card shows blank", async (open) => {
  const tab = await open();
  const pairs = await tab.deal({ pause: 0.2 });
  const fetched = new Set();
  tab.page.on("request", (request) => fetched.add(request.url().split("/").pop()));
  for (const [found, pair] of pairs.entries()) {
    await clickAtOnce(tab, pair);
    await tab.page.locator(`[data-pairs="${found + 1}"]`).waitFor();
    match(
      (await styleOf(tab.card(pair[0]).locator(".face"), ["backgroundImage"]))[0],
      /^url\("data:image\/svg/,
    );
  }
  deepEqual([await tab.board("outcome"), await tab.board("turn")], ["won", "12"]);
  const ofTheInterface = /^(icon|fredoka|trophy|rocket)/;
  deepEqual([...fetched].filter((name) => !ofTheInterface.test(name)), ["flips", "ticks"]);
}, { delay: 150 });

browserTest(
  "of four clicks at once two count, and with quick play the third opens a turn",
  async (open, site) => {
    const tab = await open();
    const log = async () =>
      (await site.stored(tab.page.url().split("/").pop())).log.filter((_, at) => at % 2 === 0);
    let firsts = (await tab.deal()).slice(0, 4).map(([card]) => card);
    await clickAtOnce(tab, firsts);
    await tab.page.locator("#board[data-turn='2']").waitFor();
    deepEqual([await log(), await tab.count("up")], [firsts.slice(0, 2), 0]);
    firsts = (await tab.deal({ quick: "on" })).slice(0, 3).map(([card]) => card);
    await clickAtOnce(tab, firsts);
    await tab.page.locator("#board[data-turn='2'][data-phase=second]").waitFor();
    deepEqual([await log(), await tab.count("up")], [firsts, 1]);
  },
);

browserTest(
  "a double click turns one card, and a click on the margin does nothing",
  async (open) => {
    const tab = await open();
    await tab.deal();
    await tab.page.locator("#board").click({ position: { x: 6, y: 60 } });
    await tab.card(0).dblclick();
    await tab.sees("already open");
    deepEqual([await tab.count("up"), await tab.board("turn")], [1, "1"]);
  },
);

browserTest("a new game begun in a pause is untouched by it", async (open) => {
  const tab = await open();
  await tab.deal();
  await clickAtOnce(tab, [0, 1]);
  await tab.phase("pause");
  await tab.deal();
  await tab.pick(0);
  await tab.page.waitForTimeout(1200);
  deepEqual([await tab.count("up"), await tab.board("phase")], [1, "second"]);
});

browserTest("a reload, going back and a second tab all keep the open card open", async (open) => {
  const tab = await open();
  await tab.deal();
  await tab.pick(4);
  const second = await tab.page.context().newPage();
  await second.goto(tab.page.url());
  await tab.page.reload();
  await tab.follow("Flipside");
  await tab.sees("Resume Classic");
  await tab.page.goBack();
  for (const page of [tab.page, second]) {
    await page.locator("[data-card='4'][data-state=up]").waitFor();
  }
  equal(await tab.count("hidden"), 24);
});

browserTest(
  "a click made offline shows a notice, and play goes on when the network is back",
  async (open) => {
    const tab = await open();
    const [pair, [other]] = await tab.deal();
    await clickAtOnce(tab, pair);
    await tab.phase("pause");
    await tab.page.context().setOffline(true);
    await tab.card(other).click();
    await tab.sees("No connection");
    await tab.page.context().setOffline(false);
    await tab.phase("first");
    await tab.pick(other);
    deepEqual([await tab.count("matched"), await tab.page.locator("#notice").innerText()], [2, ""]);
  },
);

browserTest(
  "when the store fails the board stays, with a notice until a pick works",
  async (open, site) => {
    const tab = await open();
    await tab.deal();
    site.backend.commit = () => Promise.reject(new Error("disk full"));
    await tab.card(0).click();
    await tab.sees("cannot be saved");
    equal(await tab.count("hidden"), 25);
    delete site.backend.commit;
    await tab.pick(0);
    equal(await tab.page.locator("#notice").innerText(), "");
    match(site.logged.pop(), /disk full/);
  },
);
