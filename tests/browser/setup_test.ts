import { deepEqual, equal, ok } from "node:assert/strict";
import { stillTest } from "@/tests/support/browser.ts";
import { SCREENS } from "@/tests/support/tab.ts";

const control = (tab, id) => tab.page.locator(`[id="${id}"]`);
const pressed = (tab, id) => tab.page.locator(`[id="${id}"][aria-pressed=true]`).waitFor();
const focusedOn = (tab, id) => tab.page.locator(`[id="${id}"]:focus`).waitFor();

async function opened(open, path, options) {
  const tab = await open(options);
  await tab.page.goto(path);
  return tab;
}

// The same key on two controls, with no Tab between them, is taken for a double press.
async function tabToAndPress(target, key) {
  await target.focus();
  for (const each of ["Shift+Tab", "Tab"]) await target.page().keyboard.press(each);
  await target.press(key);
}

async function dealt(tab) {
  await tab.page.waitForURL(/\/games\/\w+/);
  return tab.site.stored(tab.page.url().match(/\/games\/(\w+)/)[1]);
}

for (const javaScriptEnabled of [true, false]) {
  const how = javaScriptEnabled ? "with script" : "without script";

  stillTest(`Back from a game shows the form as it was left, ${how}`, async (open) => {
    const tab = await opened(open, "/new?mode=custom", {
      javaScriptEnabled,
      viewport: SCREENS.desktop,
    });
    await tabToAndPress(control(tab, "pairs:12"), "Enter");
    await pressed(tab, "pairs:12");
    await tabToAndPress(tab.page.getByText("More rules"), "Space");
    await tabToAndPress(control(tab, "pause:manual"), "Enter");
    await pressed(tab, "pause:manual");
    await control(tab, "seated-0").fill("Mia");
    await tabToAndPress(control(tab, "play"), "Space");
    const { options, seats } = await dealt(tab);
    deepEqual([options.pairs, options.pause, seats[0].name], [12, "manual", "Mia"]);
    await tab.page.goBack();
    await pressed(tab, "pairs:12");
    equal(await control(tab, "pause:manual").getAttribute("aria-pressed"), "true");
    equal(await control(tab, "seated-0").inputValue(), "Mia");
  });

  stillTest(`the focus stays where the last press was, ${how}`, async (open) => {
    const tab = await opened(open, "/new?names=Ann,Bob,Cy", { javaScriptEnabled });
    await tabToAndPress(control(tab, "others-pairs"), "Space");
    await tabToAndPress(control(tab, "pairs:37:any"), "Enter");
    await pressed(tab, "pairs:37:any");
    await focusedOn(tab, "pairs:37:any");
    await tabToAndPress(control(tab, "remove:1"), "Space");
    await focusedOn(tab, "add:players");
    equal(await control(tab, "seated-1").inputValue(), "Cy");
  });
}

stillTest("presses on a slow network all count, and Play waits for them", async (open) => {
  const tab = await opened(open, "/new?mode=custom");
  const held = Promise.withResolvers();
  await tab.page.route("**/new?*", (route) => held.promise.then(() => route.continue()));
  for (const id of ["deck:sealife", "pairs:6", "add:computers", "play"]) {
    await control(tab, id).click();
  }
  held.resolve();
  const { deck, pairs, computers } = (await dealt(tab)).options;
  deepEqual([deck, pairs, computers], ["sealife", 6, 1]);
});

stillTest("a name stays with the seat in which it was typed", async (open) => {
  const tab = await opened(open, "/new?mode=custom&players=3");
  const names = ["Mia", "Leo", "Dad"];
  for (const [seat, name] of names.entries()) {
    await control(tab, `seated-${seat}`).fill(name);
    await tab.page.waitForURL(new RegExp(name));
  }
  await tab.press("Play");
  deepEqual((await dealt(tab)).seats.map(({ name }) => name), names);
});

stillTest("the link follows a name as it is typed", async (open) => {
  const tab = await opened(open, "/new?mode=custom");
  await tab.press("Get a link");
  await control(tab, "seated-0").pressSequentially("Mia");
  await tab.sees("names=Mia&invited");
  await focusedOn(tab, "seated-0");
  equal(new URL(tab.page.url()).search, "?mode=custom&names=Mia&share");
});

stillTest("a typed number counts once, and never makes a conflict", async (open) => {
  const tab = await opened(open, "/new?mode=custom&at=turns:more:any");
  await control(tab, "any-turns").fill("3");
  await tab.page.keyboard.press("Enter");
  await tab.sees("8 pairs · 8 turns");
  await control(tab, "turns:more:any").click();
  await tab.sees("8 pairs · 9 turns");
  await tab.press("Play");
  equal((await dealt(tab)).options.turns, 9);
});

stillTest("a refused set-up shows its cause, and one press mends it", async (open) => {
  const tab = await opened(open, "/new?mode=3d&planes=3");
  await tab.sees("16 cards do not divide among 3 planes");
  await focusedOn(tab, "about-planes");
  const { y } = await tab.page.getByRole("alert").boundingBox();
  ok(y >= 0 && y < 640);
  await control(tab, "planes:4").click();
  await tab.press("Play");
  equal((await dealt(tab)).options.planes, 4);
});

stillTest("Play is in view on every screen, and large text wraps", async (open) => {
  const path = `/new?mode=memorama&names=${"W".repeat(40)},Bo&computers=6&share`;
  for (const [screen, viewport] of Object.entries(SCREENS)) {
    const tab = await opened(open, path, { viewport });
    const { y, height } = await control(tab, "play").boundingBox();
    ok(y >= 0 && y + height <= viewport.height, screen);
    await tab.page.evaluate(() => {
      for (const fold of document.querySelectorAll("main details")) fold.open = true;
      document.documentElement.style.fontSize = "200%";
    });
    equal(await tab.overflow(), 0, screen);
  }
});

stillTest("a player who is added on a phone is not hidden under Play", async (open) => {
  const tab = await opened(open, "/new?mode=custom");
  for (const seat of [1, 2, 3]) {
    // Playwright's own click would scroll.
    await control(tab, "add:players").dispatchEvent("click");
    await control(tab, `seated-${seat}`).waitFor();
    await tab.page.waitForFunction((id) => {
      const { x, bottom, width } = document.getElementById(id).getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, bottom - 2)?.id === id;
    }, `seated-${seat}`);
  }
});
