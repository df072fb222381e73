import { deepEqual, doesNotMatch, equal, ok } from "node:assert/strict";
import { browserTest, STILL } from "@/tests/support/browser.ts";
import { doubleTap } from "@/tests/support/finger.ts";
import { SCREENS } from "@/tests/support/tab.ts";
import { withVoices } from "@/tests/support/voices.ts";
import { JUDGING } from "@/tests/support/words.ts";

function hideEveryWord() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { -webkit-text-fill-color: #0000 !important }");
  document.adoptedStyleSheets = [sheet];
}

/** Plays as a child who remembers nothing: the card with the hand, or else one not yet tried. */
async function followTheHand(tab) {
  const tried = new Set();
  for (
    await tab.phase("first");
    await tab.board("phase") !== "over";
    await tab.phase("first", "over")
  ) {
    for (const next of [["second"], ["pause", "over"]]) {
      const cards = await tab.page.locator("[data-state=hidden]").evaluateAll((all) =>
        all.map((card) => ({ card: card.value, hand: card.querySelector(".hand") !== null }))
      );
      const { card } = cards.find(({ hand }) => hand) ??
        cards.find(({ card }) => !tried.has(card)) ?? cards[0];
      tried.add(card);
      await tab.card(card).click();
      await tab.phase(...next);
    }
  }
}

browserTest("Little ones is played from home to again with every word hidden", async (open) => {
  const tab = await open();
  await tab.page.addInitScript(withVoices, ["en-US"]);
  await tab.page.addInitScript(hideEveryWord);
  await tab.page.goto("/");
  await tab.page.locator("a:has([data-art=chick])").click();
  await tab.page.waitForURL("/for/families");
  await tab.arrived();
  await doubleTap(tab, tab.page.locator("button:has([data-art=chick])"));
  await followTheHand(tab);
  await tab.page.waitForFunction(() => heard.at(-1) === "en-US You found them all!");
  const faces = await tab.page.locator("[data-face]").evaluateAll((all) =>
    all.map((card) => `en-US ${card.dataset.face}`)
  );
  deepEqual(new Set((await tab.page.evaluate("heard")).slice(0, -1)), new Set(faces));
  await tab.page.locator(".outcome").waitFor();
  const onlyButton = tab.page.locator(".ending :is(a, button, summary):visible");
  ok(
    await onlyButton.evaluate((button) =>
      getComputedStyle(button, "::before").maskImage !== "none"
    ),
  );
  await doubleTap(tab, onlyButton);
  await tab.phase("first");
  equal(await tab.count("hidden"), 8);
}, { seed: 3 });

browserTest("Little ones calls out whose turn it is", async (open) => {
  const tab = await open();
  await tab.page.addInitScript(withVoices, ["en-US"]);
  const pairs = await tab.deal({ mode: "little", names: "Mia,Leo", pause: 0.2 });
  await tab.turn([pairs[0][0], pairs[1][0]]);
  await tab.page.waitForFunction(() => heard.length === 4);
  const said = await tab.page.evaluate("heard");
  deepEqual([said[0], said[3]], ["en-US Mia’s turn.", "en-US Leo’s turn."]);
});

browserTest("no tap leaves Little ones, but a grown-up who holds the menu can", async (open) => {
  const tab = await open({ ...STILL, hasTouch: true });
  await tab.deal({ mode: "little" });
  await tab.arrived();
  const address = tab.page.url();
  for (const y of [26, 26, 75, 120, 630]) {
    for (const x of [330, 330, 180, 26]) await tab.page.touchscreen.tap(x, y);
  }
  deepEqual([tab.page.url(), await tab.page.locator(".menu[open]").count()], [address, 0]);
  await tab.page.locator(".menu > summary").hover();
  await tab.page.mouse.down();
  await tab.page.locator(".menu[open]").waitFor();
  await tab.page.mouse.up();
  await tab.page.getByText("For grown-ups").click();
  await tab.follow("Home");
  await tab.sees("Find the pairs");
});

for (const javaScriptEnabled of [true, false]) {
  const how = javaScriptEnabled ? "with" : "without";
  browserTest(`Gentle is played badly ${how} script, and no screen says so`, async (open) => {
    const tab = await open({ ...STILL, javaScriptEnabled });
    const kind = async () => doesNotMatch(await tab.page.locator("body").innerText(), JUDGING);
    const tap = async (card, ...phases) => {
      await tab.card(card).click();
      await tab.phase(...phases);
      await kind();
    };
    await tab.page.goto("/for/carers");
    await tab.page.getByRole("button", { name: /^Gentle/ }).click();
    const pairs = await tab.pairs();
    for (let miss = 0; miss < 2; miss++) {
      await tap(pairs[0][0], "second");
      await tap(pairs[1][0], "pause");
      if (miss === 0) await tab.press("Continue");
      else await tab.page.locator(".any-tap").click({ position: { x: 180, y: 75 } });
      await tab.phase("first");
    }
    for (const [first, second] of pairs) {
      await tap(first, "second");
      await tap(second, "first", "over");
    }
    await tab.follow("Look back");
    await tab.page.locator(".found-list").waitFor();
    await kind();
    await tab.page.goto("/me");
    await kind();
  });
}

browserTest("the cards of Little ones and Gentle fill most of every screen", async (open) => {
  const tab = await open(STILL);
  for (const mode of ["little", "gentle"]) {
    await tab.deal({ mode });
    for (const [name, screen] of Object.entries(SCREENS)) {
      await tab.page.setViewportSize(screen);
      const { width, height } = await tab.page.locator(".cards").boundingBox();
      ok(width * height > screen.width * screen.height * 0.35, `${mode} on a ${name}`);
    }
  }
});

browserTest("three on one tablet finish a room with a fourth on a phone", async (open) => {
  const [tablet, phone] = [await open({ viewport: SCREENS.tablet }), await open()];
  const pairs = await tablet.deal({
    mode: "custom",
    online: "on",
    players: 4,
    names: "Mia",
    pairs: 4,
    pause: 0.2,
    again: "off",
  });
  await tablet.page.getByText("Someone else on this device").click();
  for (const name of ["Leo", "Dad"]) {
    await tablet.page.getByLabel("Their name").fill(name);
    await doubleTap(tablet, tablet.button("Add"));
    await tablet.sees(`${name} (here)`);
  }
  await phone.page.goto(tablet.page.url());
  await phone.page.getByLabel("Your name").fill("Gran");
  await phone.press("Sit down");
  for (const [at, name] of ["Mia", "Leo", "Dad"].entries()) {
    await tablet.sees(`${name}’s turn.`);
    await tablet.turn(pairs[at]);
  }
  await phone.sees("Your turn!");
  await phone.turn(pairs[3]);
  await tablet.phase("over");
  equal(await tablet.line(), "A tie: Mia, Leo, Dad, and Gran!");
});
