import { deepEqual, equal, ok } from "node:assert/strict";
import { stillTest } from "@/tests/support/browser.ts";
import { SCREENS } from "@/tests/support/tab.ts";

const EIGHT = "Maximiliane Oberhauser,Ben,Cem,Dia,Eli,Flo,Gus,Hal";

const SETUPS = {
  "Classic": { mode: "classic" },
  "Memorama 10×10": { mode: "memorama", size: 10 },
  "Memorama 10×10 for eight": { mode: "memorama", size: 10, names: EIGHT, clock: 600 },
  "3D on 10 planes": { mode: "3d", pairs: 100, planes: 10 },
  "3D with 100 cards a plane": { mode: "3d", pairs: 100, planes: 2 },
  "typed 3D for four": { mode: "memorama", planes: 2, players: 4 },
  "Little ones": { mode: "little", pairs: 8 },
  "Gentle": { mode: "gentle", pairs: 8 },
  "a team of eight": { mode: "custom", names: EIGHT, together: "on" },
  "two pairs": { mode: "custom", pairs: 2 },
};

// Rounding each length would tell 918.5 from 918.48.
const isNear = (length, other) => Math.abs(length - other) < 0.5;

function measure() {
  const box = (element) => element.getBoundingClientRect();
  const outside = ({ left, top, right, bottom }) =>
    left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
  const parts = [
    ...document.querySelectorAll(
      "[data-card], #status, #scores li, .dock :is(a, button, input, p)",
    ),
  ];
  const cards = [...document.querySelectorAll("[data-card]")].map(box);
  const status = document.querySelector("#status");
  const [board, hud, dock] = ["#board", ".hud", ".dock"].map((part) =>
    box(document.querySelector(part))
  );
  const overlaps = (other) =>
    other.left < board.right - 1 && other.right > board.left + 1 && other.top < board.bottom - 1 &&
    other.bottom > board.top + 1;
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    faults: [
      ...parts.filter((part) => outside(box(part))).map((part) => part.outerHTML.slice(0, 60)),
      ...cards[0].width < 24 ? ["small cards"] : [],
      ...[hud, dock].some(overlaps) ? ["overlap"] : [],
      ...status.scrollHeight > status.clientHeight + 3 ? [`cut: ${status.innerText}`] : [],
      ...scrollWidth > innerWidth ||
          (scrollHeight > innerHeight && !document.querySelector("#game > .page"))
        ? ["scrolls"]
        : [],
    ],
    cards: cards.map(({ x, y, width }) => [x, y, width]),
    rows: cards.map(({ y }) => [...new Set(cards.map((card) => card.y))].indexOf(y)),
  };
}

async function onEveryScreen(tab) {
  const measured = {};
  for (const [name, screen] of Object.entries(SCREENS)) {
    await tab.page.setViewportSize(screen);
    measured[name] = await tab.page.evaluate(measure);
  }
  return measured;
}

async function throughAGame(tab, fields) {
  await tab.deal({ ...fields, pause: "manual" });
  const states = [await onEveryScreen(tab)];
  if (await tab.board("phase") === "ready") {
    await tab.page.locator("#start").click();
    await tab.phase("preview");
    states.push(await onEveryScreen(tab));
    await tab.page.locator("#continue").click();
    await tab.phase("first");
  }
  for (const card of [0, 1]) await tab.pick(card);
  states.push(await onEveryScreen(tab));
  await tab.post(`${new URL(tab.page.url()).pathname}/resignation`);
  return [...states, await onEveryScreen(tab)];
}

for (const [name, fields] of Object.entries(SETUPS)) {
  stillTest(`${name} fits every screen from start to end, and no card moves`, async (open) => {
    const states = await throughAGame(
      await open({ locale: name.length % 2 ? "de" : "fr" }),
      fields,
    );
    for (const screen of Object.keys(SCREENS)) {
      deepEqual([screen, states.flatMap((state) => state[screen].faults)], [screen, []]);
      const [first, ...later] = states.map((state) => state[screen].cards.flat());
      for (const lengths of later) {
        equal(lengths.length, first.length);
        ok(lengths.every((length, at) => isNear(length, first[at])), `moved on ${screen}`);
      }
      deepEqual(states[0][screen].rows, states[0].phone.rows);
    }
  });
}

stillTest("two pairs on a large screen grow, and the board is centred", async (open) => {
  const tab = await open({ viewport: SCREENS.desktop });
  for (const mode of ["classic", "custom"]) {
    await tab.deal({ mode, pairs: 2, extra: "off" });
    const board = await tab.page.locator("#board").boundingBox();
    ok((await tab.card(0).boundingBox()).width >= 200);
    ok(Math.abs(board.x + board.width / 2 - 720) < 2);
  }
});

stillTest("a short last row is centred", async (open) => {
  const tab = await open();
  await tab.deal({ mode: "custom", pairs: 7 });
  const { cards } = await tab.page.evaluate(measure);
  ok(isNear(cards[12][0], cards[1][0]) && isNear(cards[13][0], cards[2][0]));
});
