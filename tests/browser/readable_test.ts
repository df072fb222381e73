import { deepEqual, equal, ok } from "node:assert/strict";
import sharp from "sharp";
import { stillTest } from "@/tests/support/browser.ts";
import { upload } from "@/tests/support/pictures.ts";
import { SCREENS } from "@/tests/support/tab.ts";

const fixture = (name) =>
  Deno.readFileSync(new URL(`../fixtures/display/${name}`, import.meta.url));
const list = (name) => new TextDecoder().decode(fixture(name));
const lines = (name) => list(name).trim().split("\n");

async function deckOf(site, fields) {
  return (await site.visitor().create("/decks", fields)).split("/")[2];
}

/** Deals a game whose preview never ends, so that every card shows. */
async function showAll(tab, deck, fields = {}) {
  await tab.deal({ mode: "custom", deck, preview: "manual", ...fields });
  await tab.post(`${new URL(tab.page.url()).pathname}/start`);
}

// For each text: its size, whether it sticks out of its card, and whether a word breaks unmarked.
async function measureTexts(within) {
  await document.fonts.ready;
  return [...document.querySelectorAll(`${within} .text`)].map((face) => {
    const card = face.getBoundingClientRect();
    const walker = document.createTreeWalker(face, NodeFilter.SHOW_TEXT);
    const pieces = [];
    while (walker.nextNode()) {
      for (const { 0: piece, index } of walker.currentNode.data.matchAll(/[^\s-]+/g)) {
        const range = new Range();
        // The first letter after a break also owns the hyphen on the line above.
        range.setStart(walker.currentNode, index + Math.min(1, piece.length - 1));
        range.setEnd(walker.currentNode, index + piece.length);
        pieces.push([...range.getClientRects()]);
      }
    }
    const { top, bottom } = face.firstElementChild.getBoundingClientRect();
    const sideways = pieces.flat().some(({ left, right }) =>
      left < card.left - 1 || right > card.right + 1
    );
    return {
      text: face.textContent,
      size: parseFloat(getComputedStyle(face).fontSize),
      cut: sideways || top < card.top - 1 || bottom > card.bottom + 1,
      torn: pieces.some((boxes) => boxes.some(({ top }) => Math.abs(top - boxes[0].top) > 3)),
    };
  });
}

const texts = (tab, within = "#board") => tab.page.evaluate(measureTexts, within);
const faulty = (measured) => measured.filter(({ cut, torn }) => cut || torn);
const tooSmall = ({ text, size }) => size < (text.length <= 25 ? 14 : 11);

const EIGHTS = [
  ...[0, 8, 16, 22].map((from) => lines("german-30.txt").slice(from, from + 8)),
  lines("broken-word.txt"),
  lines("cut-text.txt").slice(0, 8),
].map((eight) => eight.join("\n"));

stillTest(
  "8 pairs on a phone are in at least 14 px, or 11 px if long, and whole",
  async (open, site) => {
    const tab = await open();
    for (const text of EIGHTS) {
      const deck = await deckOf(site, { text });
      for (const fields of [{}, { players: 2 }, { mode: "classic", extra: "off", pairs: 8 }]) {
        await showAll(tab, deck, fields);
        const measured = await texts(tab);
        equal(measured.length, 16);
        deepEqual([...faulty(measured), ...measured.filter(tooSmall)], []);
        const sizes = measured.filter(({ text }) => text.length <= 25).map(({ size }) => size);
        ok(Math.max(...sizes) <= Math.min(...sizes) * 1.15, `alike: ${sizes}`);
      }
    }
  },
);

stillTest(
  "no text is cut off or torn on any board or screen, or in print",
  async (open, site) => {
    const tab = await open();
    const [german, cut] = await Promise.all(
      ["german-30.txt", "cut-text.txt"].map((name) => deckOf(site, { text: list(name) })),
    );
    const boards = [[german, { pairs: 30 }], [german, { mode: "memorama" }], [german, {
      mode: "3d",
    }], [cut, { pairs: 12 }]];
    for (const [deck, fields] of boards) {
      await showAll(tab, deck, fields);
      for (const [name, screen] of Object.entries(SCREENS)) {
        await tab.page.setViewportSize(screen);
        deepEqual(faulty(await texts(tab)), [], `${name} ${JSON.stringify(fields)}`);
      }
    }
    await tab.page.emulateMedia({ media: "print" });
    for (const deck of [german, cut]) {
      await tab.page.goto(`/decks/${deck}/print`);
      const printed = await texts(tab, ".sheet");
      ok(printed.length >= 24);
      deepEqual([...faulty(printed), ...printed.filter(tooSmall)], []);
    }
  },
);

stillTest("on a board too dense to read, a card opens large", async (open, site) => {
  const tab = await open();
  const deck = await deckOf(site, { text: list("german-30.txt") });
  const [pair, other] = await tab.deal({
    mode: "classic",
    deck,
    pairs: 30,
    extra: "off",
    pause: 0.2,
  });
  await tab.pick(pair[0]);
  const face = await tab.card(pair[0]).getAttribute("data-face");
  equal(await tab.page.locator(".open bdi").innerText(), face);
  await tab.card(pair[1]).click();
  await tab.page.locator("#board[data-turn='2']").waitFor();
  await tab.turn(other);
  await tab.card(pair[0]).hover();
  const large = await tab.card(pair[0]).evaluate((card) => {
    const { content, fontSize } = getComputedStyle(card, "::before");
    return [
      content,
      parseFloat(fontSize) >= 14,
      parseFloat(getComputedStyle(card.querySelector(".front-side"), "::after").width) <
        card.offsetWidth / 3,
    ];
  });
  deepEqual(large, [`"${face}"`, true, true]);
});

stillTest("vowel points do not make a word's type smaller", async (open, site) => {
  const tab = await open();
  await showAll(tab, await deckOf(site, { text: list("small-vowelled.txt") }));
  const sizes = new Map((await texts(tab)).map(({ text, size }) => [text.normalize(), size]));
  const [[pointed], [bare]] = lines("small-vowelled.txt").map((line) => line.split("\t"));
  ok(sizes.get(bare) >= 14);
  equal(sizes.get(pointed.normalize()), sizes.get(bare));
});

stillTest(
  "a picture is shown whole, and a white one shows in every theme",
  async (open, site) => {
    const tab = await open();
    const files = ["picture-cropped.png", "picture-white.png"].map((name) =>
      new File([fixture(name)], name)
    );
    const deck = await deckOf(site, upload(files));
    await showAll(tab, deck);
    const fitOf = (selector, name) =>
      tab.page.locator(selector).first().evaluate((is, name) => getComputedStyle(is)[name], name);
    equal(await fitOf("[data-picture='1']", "backgroundSize"), "contain");
    const contrastIn = async (selector) => {
      const shot = sharp(await tab.page.locator(selector).first().screenshot());
      const { width, height } = await shot.metadata();
      const middle = { left: width >> 2, top: height >> 2, width: width >> 1, height: height >> 1 };
      const pixels = await shot.extract(middle).greyscale().raw().toBuffer();
      return Math.max(...pixels) - Math.min(...pixels);
    };
    for (const theme of ["table", "light", "dark", "contrast"]) {
      await tab.page.evaluate((name) => document.documentElement.dataset.theme = name, theme);
      ok(await contrastIn("#board [data-picture='2']") > 50, theme);
    }
    await tab.page.goto(`/decks/${deck}/print`, { waitUntil: "networkidle" });
    equal(await fitOf(".sheet img", "objectFit"), "contain");
    ok(await contrastIn(".sheet img[src$='/2']") > 50);
  },
);
