import { deepEqual, equal, notEqual } from "node:assert/strict";
import { finalTable } from "@/game/table.ts";
import { faultyTest, SLOW } from "@/tests/support/faulty.ts";
import { doubleEnter, doubleTap } from "@/tests/support/finger.ts";

const SCRIPTS = { "with script": true, "without script": false };
const LINKS = { slow: SLOW, fast: 0 };
const WAYS = {
  "a second tap on a slow link": [doubleTap, SLOW],
  "a second tap on a fast link": [doubleTap, 0],
  "a second Enter": [doubleEnter, 0],
};

const seatedIn = (game) => game.seats.filter(({ player }) => player).map(({ name }) => name);

// A reload shows what a stray press did, once the page has sent all that it is going to.
async function settled(tab, proxy) {
  await tab.page.waitForTimeout(proxy.roundTrip + 100);
  proxy.roundTrip = 0;
  await tab.page.reload();
}

for (const [how, javaScriptEnabled] of Object.entries(SCRIPTS)) {
  faultyTest(`a newcomer's double tap takes one seat, ${how}`, async (open, proxy) => {
    const [ann, ben] = [await open(), await open({ javaScriptEnabled })];
    await ann.deal({ online: "on", players: 4, names: "Ann" });
    await ben.page.goto(ann.page.url());
    await ben.page.getByLabel("Your name").fill("Ben");
    proxy.roundTrip = SLOW;
    await doubleTap(ben, ben.button("Sit down"));
    await ben.sees("Ben (you)");
    deepEqual(seatedIn(await ann.game()), ["Ann", "Ben"]);
  });

  faultyTest(`a double tap makes one deck, ${how}`, async (open, proxy) => {
    const tab = await open({ javaScriptEnabled });
    await tab.post("/games");
    await tab.page.goto("/decks/new");
    await tab.page.getByLabel("Word list").fill("dog = Hund\ncat = Katze");
    proxy.roundTrip = SLOW;
    await doubleTap(tab, tab.button("Make a word deck"));
    await tab.sees("2 pairs");
    const { decks } = await (await tab.page.request.get("/me/data.json")).json();
    equal(decks.length, 1);
  });

  faultyTest(`a double tap on a device's link signs it in, ${how}`, async (open, proxy) => {
    const [old, fresh] = [await open(), await open({ javaScriptEnabled })];
    await old.deal();
    const { id } = await old.game();
    await old.post("/me/links");
    await fresh.page.goto(old.page.url());
    proxy.roundTrip = SLOW;
    await doubleTap(fresh, fresh.button("Use my games here"));
    await fresh.page.waitForURL("/me");
    equal(await fresh.page.locator(`a[href*="${id}"]`).count(), 1);
  });
}

for (const [way, [twice, roundTrip]] of Object.entries(WAYS)) {
  // On a fast link the second press meets the control that has replaced the first.
  const between = (drawn) => roundTrip ? undefined : drawn;

  faultyTest(`${way} does not skip the preview`, async (open, proxy) => {
    const tab = await open();
    await tab.deal({ mode: "memorama", preview: 60 });
    proxy.roundTrip = roundTrip;
    await twice(tab, tab.button("Start"), between(() => tab.phase("preview")));
    await tab.phase("preview");
    await settled(tab, proxy);
    equal(await tab.board("phase"), "preview");
  });

  faultyTest(`${way} does not skip the result`, async (open, proxy) => {
    const tab = await open();
    const [first, last] = await tab.deal({ mode: "custom", pairs: 2, pause: "manual" });
    for (const card of first) await tab.pick(card);
    await tab.press("Continue");
    await tab.phase("first");
    await tab.page.reload();
    for (const card of last) await tab.pick(card);
    const address = tab.page.url();
    proxy.roundTrip = roundTrip;
    await twice(tab, tab.button("Continue"), between(() => tab.phase("over")));
    await tab.phase("over");
    await settled(tab, proxy);
    deepEqual([tab.page.url(), await tab.board("phase")], [address, "over"]);
  });
}

for (const [link, roundTrip] of Object.entries(LINKS)) {
  faultyTest(`a second tap on Play on a ${link} link turns no card`, async (open, proxy) => {
    const tab = await open();
    await tab.page.goto("/");
    proxy.roundTrip = roundTrip;
    await doubleTap(tab, tab.button("Play Classic"), roundTrip ? undefined : () => tab.game());
    await tab.phase("first");
    await settled(tab, proxy);
    equal(await tab.count("up"), 0);
  });
}

faultyTest("a second Enter on Play does not start the preview", async (open, proxy) => {
  const tab = await open();
  await tab.page.goto("/new?mode=memorama");
  await doubleEnter(tab, tab.button("Play"), async () => {
    await tab.game();
    await tab.page.locator("#start:focus").waitFor();
  });
  await settled(tab, proxy);
  equal(await tab.board("phase"), "ready");
});

faultyTest("a double tap on a seat's button does not press its successor", async (open, proxy) => {
  const [ann, guest] = [await open(), await open()];
  await ann.deal({ mode: "custom", online: "on", players: 4, names: "Ann" });
  for (const name of ["Ben", "Cem", "Dee"]) {
    await guest.page.context().clearCookies();
    await guest.join(ann, name);
  }
  await ann.phase("first");
  await ann.page.locator("#seating > summary").click();
  for (const name of ["Remove Ben", "New device for Cem"]) {
    await doubleTap(ann, ann.button(name), () => ann.button(name).waitFor({ state: "detached" }));
  }
  await settled(ann, proxy);
  deepEqual(finalTable(await ann.game()).left, [false, true, false, false]);
});

faultyTest("Play deals a new game after Back", async (open) => {
  const tab = await open();
  const dealt = new Set();
  await tab.page.goto("/");
  for (let round = 0; round < 2; round++) {
    await tab.press("Play Classic");
    dealt.add((await tab.game()).id);
    await tab.page.goBack();
  }
  equal(dealt.size, 2);
});

// Playwright turns the browser's own memory of pages off, so the event is imitated.
faultyTest("a page that comes back out of memory has a new token for its forms", async (open) => {
  const tab = await open();
  await tab.page.goto("/");
  const token = () => tab.page.locator("[name=press]").first().inputValue();
  const before = await token();
  await tab.page.evaluate(() => {
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  notEqual(await token(), before);
  equal((await token()).length, before.length);
});
