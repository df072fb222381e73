import { deepEqual, equal, ok } from "node:assert/strict";
import { browserTest, STILL } from "@/tests/support/browser.ts";
import { SCREENS } from "@/tests/support/tab.ts";

// Every transition and animation that starts is noted, and stands still if `hold` matches its name.
function noteMotion() {
  globalThis.moved = [];
  const note = ({ target, propertyName, animationName }) => {
    const name = animationName ?? propertyName;
    const [{ delay, duration } = {}] = target.getAnimations()
      .filter((motion) => (motion.animationName ?? motion.transitionProperty) === name)
      .map((motion) => motion.effect.getTiming());
    const card = target.closest(".card")?.id;
    moved.push({ name, card, part: target.id || target.className, delay, duration });
    if (name === globalThis.hold) target.getAnimations().forEach((motion) => motion.pause());
  };
  for (const type of ["transitionrun", "animationstart"]) addEventListener(type, note);
}

async function watched(open, fields, options) {
  const tab = await open(options);
  await tab.page.addInitScript(noteMotion);
  const pairs = await tab.deal(fields);
  await tab.arrived();
  // A board that is resized as the page loads turns its hidden sides, which nobody sees.
  await tab.page.evaluate(async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    moved = moved.filter(({ name }) => name !== "transform");
  });
  return [tab, pairs];
}

/** Waits until nothing moves, and returns the motion of one name since the last call. */
async function motion({ page }, name) {
  await page.waitForTimeout(100);
  await page.waitForFunction(() =>
    document.querySelector(".screen").getAnimations({ subtree: true })
      .every((is) => is.playState !== "running" || is.animationName === "count-down")
  );
  return (await page.evaluate("moved.splice(0)")).filter((moved) => moved.name === name);
}

const sidesTurned = async (
  tab,
  card,
) => [
  ...new Set(
    (await motion(tab, "transform")).filter((is) =>
      is.card === `card-${card}` && /side/.test(is.part)
    )
      .toSorted((one, other) => one.delay - other.delay).map(({ part }) => part),
  ),
];

const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const isNear = (one, other, px) => Math.hypot(one[0] - other[0], one[1] - other[1]) <= px;

browserTest("a card turns both ways, and its face goes once it has turned away", async (open) => {
  const [tab, [[one], [other]]] = await watched(open, {
    mode: "memorama",
    preview: 0,
    pause: "manual",
  });
  await tab.pick(one);
  deepEqual(await sidesTurned(tab, one), ["back-side", "front-side"]);
  await tab.pick(other);
  await motion(tab);
  await tab.page.evaluate("hold = 'transform'");
  await tab.press("Continue");
  await tab.phase("first");
  ok(await tab.card(one).locator(".face").isVisible(), "it is still there to be seen turning");
  await tab.page.evaluate("hold = undefined, document.getAnimations().forEach((is) => is.play())");
  deepEqual(await sidesTurned(tab, one), ["front-side", "back-side"]);
  equal(await tab.page.locator("#board .face").count(), 0);
});

browserTest("a card begins to turn before the server has answered", async (open) => {
  const [tab] = await watched(open, { mode: "custom" });
  await tab.page.route("**/flips", () => {});
  await tab.card(0).click();
  deepEqual(await sidesTurned(tab, 0), ["back-side"]);
});

browserTest("the deal arrives, and a preview turns in a wave both ways", async (open) => {
  const [tab] = await watched(open, { mode: "memorama", preview: "manual" });
  equal((await motion(tab, "deal")).length, 16);
  // On a busy machine an animation can be over by its first event, so the delays are read from the styles.
  const dealDelays = await tab.page.locator("#board .card").evaluateAll((cards) =>
    cards.map((card) => getComputedStyle(card).animationDelay)
  );
  equal(new Set(dealDelays).size, 16);
  for (const [button, phase] of [["Start", "preview"], ["I’m ready", "first"]]) {
    await tab.press(button);
    await tab.phase(phase);
    const fronts = (await motion(tab, "transform")).filter(({ part }) => part === "front-side");
    const oneAtATime = (one, other) => one.card.localeCompare(other.card, "en", { numeric: true });
    const delays = fronts.toSorted(oneAtATime).map(({ delay }) => delay);
    ok(
      delays.length === 16 && delays.every((delay, at) => at === 0 || delay > delays[at - 1]),
      `${phase}: ${delays}`,
    );
  }
  equal(await tab.page.locator("#board .face").count(), 0);
});

for (const locale of ["en", "ar"]) {
  browserTest(
    `a pair flies from its places to its finder's pile, once (${locale})`,
    async (open) => {
      const fields = { mode: "custom", players: 2, pause: 0.2 };
      const [tab, [a, b, pair]] = await watched(open, fields, {
        viewport: SCREENS.desktop,
        locale,
      });
      await tab.turn([a[0], b[0]]);
      await tab.page.evaluate("hold = 'to-the-pile'");
      await tab.turn(pair);
      await motion(tab);
      const flightsAt = (share) =>
        tab.page.locator(".flight").evaluateAll((copies, share) =>
          copies.map((copy) => {
            const [flight] = copy.getAnimations();
            flight.currentTime = flight.effect.getTiming().duration * share;
            return copy.getBoundingClientRect().toJSON();
          }), share);
      const places = await Promise.all(
        pair.toSorted((x, y) => x - y).map((card) => tab.card(card).boundingBox()),
      );
      const pile = await tab.page.locator("[data-seat='2'] .pile i").boundingBox();
      deepEqual((await flightsAt(0)).map((box, at) => isNear(middle(box), middle(places[at]), 2)), [
        true,
        true,
      ]);
      await tab.card(pair[0]).hover({ timeout: 2000 });
      deepEqual((await flightsAt(0.99)).map((box) => isNear(middle(box), middle(pile), 4)), [
        true,
        true,
      ]);
      await tab.page.reload();
      deepEqual([await motion(tab, "to-the-pile"), await tab.page.locator(".flight").count()], [
        [],
        0,
      ]);
    },
  );
}

browserTest("Classic's last X and its extra card are seen before the result", async (open) => {
  const [tab, [first, last]] = await watched(open, { pairs: 2, pause: 0.2 });
  await tab.turn(first);
  await motion(tab);
  await tab.page.evaluate("hold = 'await-result'");
  await tab.turn(last);
  const moved = await tab.page.waitForTimeout(200).then(() => tab.page.evaluate("moved"));
  const wait = moved.find(({ name }) => name === "await-result").duration;
  const extra = await tab.page.locator(".card:has(.extra)").getAttribute("id");
  const turn = moved.find(({ card, part, name }) =>
    card === extra && part === "front-side" && name === "transform"
  );
  ok(turn.delay + turn.duration + 500 < wait);
  equal(await tab.page.locator("#ending :is(.outcome, button, a):visible").count(), 0);
  await tab.page.reload();
  ok(
    await tab.page.locator(".outcome").isVisible(),
    "a page opened after the end waits for nothing",
  );
});

browserTest("trays slide the way that one goes, and show their true cards", async (open) => {
  const [tab, pairs] = await watched(open, { mode: "3d", pairs: 9, planes: 3, pause: 0.2 });
  await tab.turn(pairs[0]);
  const heights = () =>
    tab.page.locator(".tray").evaluateAll((trays) =>
      trays.map((tray) => tray.getBoundingClientRect()).map(({ y, height }) => y + height / 2)
    );
  await tab.page.locator("#plane-1").click();
  await motion(tab);
  for (
    const [go, way] of [[() => tab.page.locator("#plane-3").click(), -1], [
      () => tab.page.locator(".tray.near > a").click(),
      1,
    ], [() => tab.page.keyboard.press("PageUp"), 1]]
  ) {
    const [before, plane] = [await heights(), await tab.board("plane")];
    await go();
    await tab.page.locator(`#board:not([data-plane="${plane}"])`).waitFor();
    const moved = await motion(tab, "transform");
    deepEqual([...new Set(moved.map(({ part }) => part))].toSorted(), [
      "tray-1",
      "tray-2",
      "tray-3",
    ]);
    deepEqual((await heights()).map((y, at) => Math.sign(y - before[at])), [way, way, way]);
    const matched = await tab.page.locator(".is-matched:has(.face)").evaluateAll((all) =>
      all.map(({ id }) => id)
    );
    deepEqual(matched.toSorted(), pairs[0].map((card) => `card-${card}`).toSorted());
  }
});

browserTest("under reduced motion nothing moves, and no hidden face stays", async (open) => {
  const [tab, pairs] = await watched(open, { mode: "3d", pairs: 2, pause: 0.2 }, STILL);
  await tab.turn([pairs[0][0], pairs[1][0]]);
  equal(await tab.page.locator(".card .face").count(), 0);
  await tab.clear(pairs);
  // A transition of no duration only delays a change, as the title's does until the result shows.
  const moved = (await tab.page.evaluate("moved")).filter(({ duration }) => duration !== 0);
  const names = new Set(moved.map(({ name }) => name));
  deepEqual([...names.difference(new Set(["arriving", "await-result", "opacity"]))], []);
});

// What lies in the countdown's frame at a moment, and whether all of it does.
function countdownAt(frame, milliseconds) {
  const column = frame.firstElementChild;
  column.getAnimations()[0].currentTime = milliseconds;
  const { top, bottom, left, right } = frame.getBoundingClientRect();
  const seen = [...column.textContent.matchAll(/.+/g)].flatMap(({ 0: line, index }) => {
    const range = new Range();
    range.setStart(column.firstChild, index);
    range.setEnd(column.firstChild, index + line.length);
    const box = range.getBoundingClientRect();
    const isWhole = Math.abs(box.top + box.bottom - top - bottom) < 4 && box.left >= left &&
      box.right <= right;
    return box.bottom > top + 4 && box.top < bottom - 4 ? [isWhole ? line : `part of ${line}`] : [];
  });
  return seen.join() || frame.dataset.zero;
}

for (const [locale, unit] of [["en", "s"], ["ar", "ث"]]) {
  browserTest(
    `a countdown shows one whole number, true within a second (${locale})`,
    async (open, site) => {
      const tab = await open({ locale });
      await tab.deal({ mode: "custom", clock: 600 });
      const game = await tab.game();
      await site.rewrite({ ...game, createdAt: game.createdAt - 600 });
      await tab.page.reload();
      const countdown = tab.page.locator(".countdown");
      const dueIn = Number(
        (await tab.page.locator("[id^=tick-]").getAttribute("id")).split("-")[2],
      );
      for (const passed of [0, 700, 1500, 25_300, 300_900, 597_000, 610_000]) {
        const [, number, after] = (await countdown.evaluate(countdownAt, passed)).match(
          /^(\d+) (.+)$/,
        );
        const ahead = number - Math.max(0, dueIn - passed) / 1000;
        ok(
          ahead >= 0 && ahead < 1.07 && after === unit,
          `${number} ${after} at ${passed} of ${dueIn}`,
        );
      }
    },
  );
}

browserTest("two open word cards side by side do not cover each other", async (open, site) => {
  const text = Array.from(
    { length: 8 },
    (_, pair) => `Fahrkartenautomat ${pair},ticket machine ${pair}`,
  );
  const deck = (await site.visitor().create("/decks", { text: text.join("\n") })).split("/")[2];
  const [tab] = await watched(open, { mode: "custom", deck, pause: "manual" });
  for (const card of [0, 1]) await tab.pick(card);
  await motion(tab);
  const [one, other] = await Promise.all(
    [0, 1].map((card) => tab.card(card).locator(".face").boundingBox()),
  );
  ok(one.x + one.width + 2 <= other.x);
});

browserTest("sound is off until its switch is pressed, and a run of pairs rises", async (open) => {
  const tab = await open(STILL);
  await tab.page.addInitScript(() => {
    [globalThis.notes, globalThis.buzzes] = [[], 0];
    OscillatorNode.prototype.start = function () {
      notes.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => globalThis.buzzes++;
  });
  const pairs = await tab.deal({ mode: "custom", pause: 0.3 });
  await tab.turn(pairs[0]);
  await tab.turn([pairs[1][0], pairs[2][0]]);
  deepEqual(await tab.page.evaluate("[notes, buzzes]"), [[], 0]);
  const sounds = tab.page.getByRole("switch", { name: "Sounds" });
  await sounds.click();
  const last = [];
  for (const pair of pairs.slice(1, 4)) {
    await tab.turn(pair);
    last.push(await tab.page.evaluate("notes.at(-1)"));
  }
  ok(last[0] < last[1] && last[1] < last[2], String(last));
  equal(await tab.page.evaluate("buzzes"), 3);
  await tab.page.reload();
  ok(await sounds.isChecked());
});
