import { deepEqual, equal, ok } from "node:assert/strict";
import { LANGUAGES } from "@/locales/locales.ts";
import { stillTest } from "@/tests/support/browser.ts";
import { germanList, joinAs, setWords } from "@/tests/support/classroom.ts";
import { FakeClock } from "@/tests/support/fakes.ts";

async function wordyPages(ann, site) {
  const deck = await ann.create("/decks", { text: germanList(4) });
  const slipped = await ann.deal({ mode: "custom", deck: deck.split("/")[2] });
  const [a, b, c] = slipped.pairs;
  for (const turn of [[a[0], b[0]], [a[1], c[0]]]) await slipped.turn(...turn);
  await slipped.clear();
  const paused = await ann.deal({ mode: "memorama", preview: 0, players: 2, pause: "manual" });
  await paused.show(paused.pairs[0][0], paused.pairs[1][0]);
  const round = await joinAs(
    ann,
    await setWords(site.visitor(), germanList(4), { pairs: 2 }),
    "Ann",
  );
  await round.clear();
  const others = [{ mode: "3d" }, { mode: "memorama" }, { mode: "memorama", preview: 0 }, {
    online: "on",
  }];
  const games = [
    slipped,
    paused,
    round,
    ...await Promise.all(others.map((fields) => ann.deal(fields))),
  ];
  const set = await setWords(ann, germanList(2), { live: "on" });
  const places = [
    "/for/families",
    "/for/carers",
    "/for/players",
    "/classes",
    "/learn",
    "/me/device",
    "/privacy",
    "/daily/2020-01-31",
  ];
  return [
    "/",
    "/new",
    "/me",
    ...places,
    "/preferences",
    deck,
    set,
    ...games.map(({ path }) => path),
  ];
}

function cutOff() {
  const isCut = (element) => {
    const [box, text] = [element.getBoundingClientRect(), new Range()];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement: parent } = walker.currentNode;
      if (!parent.checkVisibility() || parent.closest(".spoken, .unnamed .faces, svg")) continue;
      text.selectNodeContents(walker.currentNode);
      const { left, right, top, bottom, width } = text.getBoundingClientRect();
      const across = left < Math.max(0, box.left) - 1 ||
        right > Math.min(innerWidth, box.right) + 1;
      if (width > 0 && (across || top < box.top - 5 || bottom > box.bottom + 5)) return true;
    }
  };
  const parts = [
    ...document.querySelectorAll(
      ".button, .audiences a, .next-step, .chip, .thumb, summary, #status, .meter",
    ),
  ];
  const cut = parts.filter(isCut).map(({ textContent }) => textContent);
  for (const field of document.querySelectorAll(".in-first input[placeholder]")) {
    field.value = field.placeholder;
    if (field.scrollWidth > field.clientWidth) cut.push(field.placeholder);
  }
  return document.documentElement.scrollWidth > innerWidth ? [...cut, "the page"] : cut;
}

stillTest("no button or status is cut off in any language on a phone", async (open, site) => {
  const tab = await open();
  const pages = await wordyPages(await tab.visitor(), site);
  const faults = [];
  for (const language of Object.keys(LANGUAGES)) {
    await tab.page.request.post("/preferences", { form: { language }, maxRedirects: 0 });
    for (const path of pages) {
      await tab.page.goto(path);
      await tab.page.evaluate("document.fonts.ready");
      faults.push(
        ...(await tab.page.evaluate(cutOff)).map((text) => `${language} ${path}: ${text}`),
      );
    }
  }
  deepEqual(faults, []);
}, { clock: new FakeClock() });

stillTest("in Arabic the board runs right to left, and so do the arrow keys", async (open) => {
  const tab = await open({ locale: "ar-EG" });
  await tab.deal({ mode: "custom" });
  const [first, second] = [await tab.card(0).boundingBox(), await tab.card(1).boundingBox()];
  ok(second.x < first.x);
  await tab.card(0).focus();
  await tab.page.keyboard.press("ArrowLeft");
  equal(await tab.page.evaluate("document.activeElement.dataset.card"), "1");
});

function readsLeftToRight({ firstChild: text }) {
  const places = [...text.data].map((_, at) => {
    const sign = new Range();
    sign.setStart(text, at);
    sign.setEnd(text, at + 1);
    return sign.getBoundingClientRect();
  });
  return places.slice(1).every(({ x, y }, at) => y > places[at].y || x > places[at].x);
}

stillTest("in Arabic an address and an embed code still read left to right", async (open) => {
  const tab = await open({ locale: "ar" });
  await tab.page.goto(await setWords(await tab.visitor(), germanList(2)));
  await tab.page.locator("details:has(#embed-code) > summary").click();
  for (const text of [".way-in .qr + p", "#copy-text", "#embed-code"]) {
    ok(await tab.page.locator(text).evaluate(readsLeftToRight), text);
  }
});
