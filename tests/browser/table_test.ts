import { deepEqual, doesNotMatch, equal, match, notEqual, ok } from "node:assert/strict";
import { browserTest, STILL } from "@/tests/support/browser.ts";
import { SCREENS } from "@/tests/support/tab.ts";

const styleOf = (tab, selector, name) =>
  tab.page.locator(selector).first().evaluate((is, name) => getComputedStyle(is)[name], name);
const focused = (tab) =>
  tab.page.waitForFunction(() =>
    document.activeElement !== document.body &&
    (document.activeElement.dataset.card ?? document.activeElement.textContent)
  ).then((found) => found.jsonValue());

browserTest(
  "the table takes the mover's colour, and a pair goes to its finder's pile",
  async (open) => {
    const tab = await open(STILL);
    const [a, b, c] = await tab.deal({ mode: "custom", names: "Mia,Leo", pause: 0.2 });
    const mias = await styleOf(tab, ".screen", "backgroundColor");
    await tab.turn([a[0], b[0]]);
    await tab.turn(c);
    notEqual(await styleOf(tab, ".screen", "backgroundColor"), mias);
    const picture = await tab.card(c[0]).locator(".face").getAttribute("data-picture");
    const pile = (seat) =>
      tab.page.locator(`[data-seat="${seat}"] [data-picture="${picture}"]`).count();
    deepEqual([await pile(1), await pile(2)], [0, 1]);
  },
);

browserTest(
  "everyone at a full table has an animal of their own and a whole name",
  async (open) => {
    const tab = await open(STILL);
    for (
      const [names, screen] of [["Mia,Grandma,Jonathan", "tablet"], [
        "Mia,Grandmother,Jonathan,Zoë,Kofi",
        "phone",
      ]]
    ) {
      await tab.page.setViewportSize(SCREENS[screen]);
      await tab.deal({ mode: "custom", names });
      const seats = await tab.page.locator("[data-seat]").evaluateAll((all) =>
        all.map((seat) => {
          const name = seat.querySelector("span");
          return {
            animal: seat.firstChild.dataset.art,
            whole: name.scrollWidth <= name.clientWidth,
          };
        })
      );
      equal(new Set(seats.map(({ animal }) => animal)).size, names.split(",").length);
      ok(seats.every(({ whole }) => whole));
    }
  },
);

browserTest("each of 200 cards has an edge, and Memorama's backs need no font", async (open) => {
  const tab = await open(STILL);
  await tab.deal({ mode: "custom", pairs: 100 });
  const [one, next] = [await tab.card(0).boundingBox(), await tab.card(1).boundingBox()];
  ok(
    next.x >= one.x + one.width + 1 &&
      parseFloat(await styleOf(tab, "#c0 .back-side", "borderTopWidth")) >= 1,
  );
  await tab.deal({ mode: "memorama" });
  match(await styleOf(tab, "#c0 .back-side", "backgroundImage"), /question\.\w+\.svg/);
  equal(await styleOf(tab, "#c0 .back-side", "fontSize"), "0px");
});

browserTest(
  "the end is a scene with two figures, which folds away to show the cards",
  async (open) => {
    const tab = await open(STILL);
    await tab.clear(await tab.deal({ mode: "custom", pairs: 2, pause: 0.2 }));
    await tab.page.getByRole("heading", { name: "You found them all!" }).waitFor();
    equal(await tab.page.locator("#ending dd").count(), 2);
    await tab.page.getByLabel("The result or the cards").click();
    await tab.card(0).hover();
    ok(await tab.page.getByRole("button", { name: "Play again" }).isVisible());
  },
);

browserTest("a menu's switch in mid-turn leaves the focus on the board", async (open) => {
  const tab = await open();
  await tab.deal();
  await tab.pick(7);
  await tab.page.locator(".menu > summary").click();
  await tab.page.getByRole("switch", { name: "Show a clock" }).click();
  await tab.page.locator("#stopwatch").waitFor();
  equal(await focused(tab), "7");
});

browserTest(
  "without script the focus follows a preview, a change of plane and the end",
  async (open) => {
    const tab = await open({ ...STILL, javaScriptEnabled: false });
    const has = (selector) => tab.page.locator(`${selector}:focus`).waitFor();
    await tab.deal({ mode: "3d", preview: "manual" });
    await tab.page.locator("#start").press("Enter");
    await tab.page.locator("#continue").press("Enter");
    await has("[data-card='0']");
    await tab.page.locator("#next").press("Enter");
    await has("[data-card='8']");
    await tab.post(`${new URL(tab.page.url()).pathname}/resignation`);
    await has("#ending button");
  },
);

browserTest("at 200% text the status wraps, and nothing scrolls sideways", async (open) => {
  const tab = await open({ ...STILL, locale: "de" });
  const troubles = () =>
    tab.page.evaluate(() => {
      document.documentElement.style.fontSize = "200%";
      const status = document.querySelector("#status");
      return [
        status.scrollHeight > status.clientHeight + 6,
        document.documentElement.scrollWidth > innerWidth,
      ];
    });
  for (
    const fields of [{ mode: "memorama" }, { mode: "3d" }, { names: "W".repeat(40) + ",Leo,Mia" }, {
      online: "on",
    }]
  ) {
    await tab.deal(fields);
    deepEqual(await troubles(), [false, false], JSON.stringify(fields));
    const game = new URL(tab.page.url()).pathname;
    await tab.post(`${game}/resignation`);
    deepEqual(await troubles(), [false, false], "at the end");
    await tab.page.goto(`${game}/replay`);
    deepEqual(await troubles(), [false, false], "in the replay");
  }
});

// A browser drops a rule or a declaration that it cannot read, as Chromium does these misspellings.
const UNKNOWN_TO_SAFARI_15 =
  /(?<=\d)(cq\w+|[dsl]v[hw])\b|:has\(|:focus-visible|color-mix\(|@container|container-type/g;

function imitateSafari15(tab) {
  return tab.page.route("**/flipside.*.css", async (route) => {
    const css = await (await route.fetch()).text();
    doesNotMatch(css.replace(/url\(.*?\)/g, ""), /light-dark\(|&|@layer/);
    await route.fulfill({
      contentType: "text/css",
      body: css.replace(UNKNOWN_TO_SAFARI_15, (name) => name.replace(/[a-z]/, "$&x")),
    });
  });
}

browserTest(
  "with what Safari 15 lacks switched off, the game is plainer but whole",
  async (open) => {
    const tab = await open(STILL);
    await imitateSafari15(tab);
    for (
      const [mode, screen] of [["classic", "phone"], ["memorama", "tablet"], ["3d", "desktop"], [
        "custom",
        "sideways",
      ]]
    ) {
      await tab.page.setViewportSize(SCREENS[screen]);
      const pairs = await tab.deal({ mode, preview: 0, pause: 0.2 });
      const boxes = await tab.page.locator("[data-card]").evaluateAll((cards) =>
        cards.map((card) => card.getBoundingClientRect().toJSON())
      );
      ok(
        boxes.every(({ width, right, bottom }) =>
          width >= 40 && right <= SCREENS[screen].width && bottom <= SCREENS[screen].height
        ),
        mode,
      );
      doesNotMatch(await styleOf(tab, "#c0 .back-side", "backgroundColor"), /rgba\(0, 0, 0, 0\)/);
      await tab.turn(pairs[0]);
      equal(await tab.page.locator("[data-pairs='1']").count(), 1);
    }
  },
);

browserTest("without what Safari 15 lacks, home and the set-up lead to a game", async (open) => {
  const tab = await open(STILL);
  await imitateSafari15(tab);
  const troubles = () =>
    tab.page.evaluate(() => {
      const drawn = document.querySelectorAll("main :is(.art, .card-fan > *, .mini, .button)");
      const collapsed = [...drawn].filter((part) =>
        part.checkVisibility() && Math.min(part.offsetWidth, part.offsetHeight) < 8
      );
      const play = document.querySelector("main .primary").getBoundingClientRect();
      return [
        ...collapsed.map((part) => part.outerHTML.slice(0, 60)),
        ...document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [],
        ...play.bottom > innerHeight ? ["Play is out of sight"] : [],
      ];
    });
  for (const path of ["/", "/new"]) {
    await tab.page.goto(path);
    for (const [name, screen] of Object.entries(SCREENS)) {
      await tab.page.setViewportSize(screen);
      deepEqual(await troubles(), [], `${path} ${name}`);
    }
  }
  await tab.press("+ Person");
  await tab.page.locator("#seat-1").waitFor();
  await tab.press("Play");
  await tab.phase("first");
  equal(await tab.page.locator("[data-seat]").count(), 2);
});

browserTest("the planes before and after the one on show stick out behind it", async (open) => {
  const tab = await open(STILL);
  await tab.deal({ mode: "3d", pairs: 12, planes: 3 });
  await tab.page.locator("#plane-2").click();
  const [before, board, after] = await Promise.all(
    [".tray.before", "#board[data-plane='2']", ".tray.after:not(.far)"].map(async (part) => {
      await tab.page.locator(".tray.before").waitFor();
      return tab.page.locator(part).boundingBox();
    }),
  );
  ok(before.y < board.y - 12 && after.y + after.height > board.y + board.height + 12);
});

browserTest("a pile of words shows the last pair's word whole", async (open, site) => {
  const tab = await open(STILL);
  const deck = await site.visitor().create("/decks", { text: "house,Haus\nmouse,Maus" });
  const [pair] = await tab.deal({ mode: "custom", deck: deck.split("/")[2], pause: 0.2 });
  await tab.turn(pair);
  const top = tab.page.locator("#scores .pile i");
  match(
    await top.evaluate((card) => getComputedStyle(card, "::before").content),
    /^"[hm]\w{3,4}"$/i,
  );
});

browserTest("a win by keyboard puts the focus on the next step", async (open) => {
  const tab = await open(STILL);
  const pairs = await tab.deal({ mode: "custom", pairs: 2, quick: "on" });
  for (const card of pairs.flat()) await tab.card(card).press("Space", { delay: 300 });
  await tab.page.locator("#ending .primary:focus").waitFor();
  await tab.page.locator(".menu > summary").click();
  equal(await tab.page.getByText("Give up").isVisible(), false);
});

browserTest("the menu opens over a room's players", async (open) => {
  const tab = await open(STILL);
  await tab.deal({ mode: "custom", online: "on" });
  await tab.page.locator("#seating > summary").click();
  await tab.page.locator(".menu > summary").click();
  await tab.page.getByRole("switch", { name: "Read the cards aloud" }).click({
    trial: true,
    timeout: 2000,
  });
  ok(await tab.page.locator("#seating[open]").count());
});

browserTest("after giving up against the computer the scores can be seen", async (open) => {
  const tab = await open(STILL);
  await tab.deal({ mode: "custom", computers: 1 });
  await tab.post(`${new URL(tab.page.url()).pathname}/resignation`);
  const [scores, buttons] = await Promise.all(
    [".standings", ".ending .actions"].map((part) => tab.page.locator(part).boundingBox()),
  );
  ok(scores.y + scores.height <= buttons.y);
  equal(await styleOf(tab, "#scores", "opacity"), "0");
});

browserTest("an animal that another guest takes is no longer on offer", async (open, site) => {
  const [host, guest] = [await open(STILL), await open(STILL)];
  await host.deal({ mode: "custom", online: "on", players: 4, animals: "rabbit" });
  await guest.page.goto(host.page.url());
  await guest.page.locator("#animals-fox").click();
  await (await site.visitor().at(host.page.url())).act("seats", { name: "Ben", animal: "frog" });
  await guest.page.locator("#animals-frog").waitFor({ state: "detached" });
  equal(await guest.page.locator("#animals :checked").inputValue(), "fox");
});
