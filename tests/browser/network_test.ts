import { deepEqual, equal, match } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { StoreFailure } from "@/store/errors.ts";
import { faultyTest, until } from "@/tests/support/faulty.ts";
import { choosePhotos, marked } from "@/tests/support/pages.ts";
import { Tab } from "@/tests/support/tab.ts";

const ROOM = { mode: "custom", online: "on", names: "Ann", pause: 0.2 };
const COMPUTER = { mode: "custom", computers: 1, pause: 0.2 };
const count = (proxy, pattern) => proxy.requests.filter((request) => pattern.test(request)).length;

async function listeningLobby(tab) {
  await tab.page.clock.install();
  await Promise.all([tab.page.waitForResponse(/events/), tab.deal(ROOM)]);
}

async function skipUntil(tab, holds) {
  await until(async () => await holds() || void await tab.page.clock.fastForward(3000));
}

faultyTest("a solo board outlasts a proxy's error page", async (open, proxy) => {
  const tab = await open();
  await tab.deal();
  const stayed = await marked(tab);
  proxy.mischief = () => "502";
  await tab.card(0).click();
  await tab.sees("No connection");
  equal(await tab.count("hidden"), 25);
  proxy.mischief = undefined;
  await tab.phase("second");
  equal(await tab.notice(), "");
  await stayed();
});

faultyTest("a room outlasts a proxy's error page", async (open, proxy) => {
  const [ann, ben] = [await open(), await open()];
  await ann.deal(ROOM);
  // Only by a stream that is open already does the host learn that the room has begun.
  await until(() => proxy.requests.some((request) => request.includes("events")));
  proxy.mischief = (request) => /events|flips/.test(request) ? "502" : undefined;
  await ben.join(ann, "Ben");
  const stayed = [await marked(ann), await marked(ben)];
  await ann.card(0).click();
  for (const tab of [ann, ben]) await tab.sees("No connection");
  proxy.mischief = undefined;
  for (const tab of [ann, ben]) await tab.phase("second");
  await until(async () => await ann.notice() + await ben.notice() === "");
  for (const check of stayed) await check();
});

const OUTAGES = {
  "meets a proxy's error page": (_tab, proxy, on) => proxy.mischief = on ? () => "502" : undefined,
  "is made offline": (tab, _proxy, on) => tab.page.context().setOffline(on),
};

for (const [outage, setOutage] of Object.entries(OUTAGES)) {
  faultyTest(`an upload that ${outage} says so, and keeps its files`, async (open, proxy) => {
    const tab = await open();
    await choosePhotos(tab);
    await setOutage(tab, proxy, true);
    await tab.press("Make a picture deck");
    await tab.sees("That was not sent");
    await setOutage(tab, proxy, false);
    await tab.press("Make a picture deck");
    await tab.sees("2 pairs");
    match(tab.page.url(), /decks\/\w{20}/);
  });
}

faultyTest("a form that gets through no longer says that it was not sent", async (open, proxy) => {
  const tab = await open();
  await tab.page.goto("/decks/new");
  await tab.page.getByLabel("Word list").fill("dog = Hund");
  proxy.plan(/POST/, "502");
  await tab.press("Make a word deck");
  await tab.sees("That was not sent");
  await tab.press("Make a word deck");
  await tab.page.getByRole("alert").waitFor();
  equal(await tab.notice(), "");
});

const WAKINGS = {
  "a missed heartbeat": (tab) => skipUntil(tab, async () => await tab.board("phase") !== "waiting"),
  "coming back to the tab": (tab) =>
    tab.page.evaluate(() => {
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }),
};

for (const [waking, wake] of Object.entries(WAKINGS)) {
  faultyTest(`${waking} replaces a stream that has died in silence`, async (open, proxy) => {
    const [ann, ben] = [await open(), await open()];
    await listeningLobby(ann);
    await ann.page.clock.pauseAt(await ann.page.evaluate(() => Date.now() + 2000));
    proxy.silenceStreams();
    await ben.join(ann, "Ben");
    equal(await ann.board("phase"), "waiting");
    await wake(ann);
    await until(async () => await ann.board("phase") === "first");
    equal(await ann.notice(), "");
  });
}

faultyTest("a lobby opens its first stream, however late its scripts come", async (open, proxy) => {
  const tab = await open();
  proxy.mischief = (request) => /sse\./.test(request) ? sleep(1000) : undefined;
  await tab.deal(ROOM);
  const first = await tab.page.waitForSelector(".stream", { state: "attached" });
  await until(() => count(proxy, /events/) > 0);
  // The watchdog would have put a copy in its place.
  equal(await first.evaluate(({ isConnected }) => isConnected), true);
});

async function hide({ page }, hidden) {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

faultyTest("a hidden tab holds no stream, and catches up when it is shown", async (open) => {
  const [ann, ben] = [await open(), await open()];
  await Promise.all([ann.page.waitForResponse(/events/), ann.deal(ROOM)]);
  await hide(ann, true);
  await ben.join(ann, "Ben");
  await ann.page.waitForTimeout(300);
  equal(await ann.board("phase"), "waiting");
  await hide(ann, false);
  await ann.phase("first");
  match(await ann.page.title(), /Your turn/);
});

faultyTest("the computer plays on after two ticks are lost", async (open, proxy) => {
  const tab = await open();
  await tab.page.clock.install();
  const [a, b] = await tab.deal(COMPUTER);
  proxy.plan(/ticks/, "swallowed", "swallowed");
  for (const card of [a[0], b[0]]) await tab.pick(card);
  await skipUntil(tab, () => count(proxy, /ticks/) > 2);
  await tab.page.locator(`#board[data-active="2"][data-phase=second]`).waitFor();
  equal(await tab.notice(), "");
});

faultyTest("the turn clock runs on after the store was locked", async (open, proxy, site) => {
  const tab = await open();
  await tab.page.clock.install();
  const firstTick = proxy.hold(/ticks/);
  await tab.deal({ mode: "custom", players: 2, clock: 3 });
  site.store.change = () => Promise.reject(new StoreFailure("The database is locked"));
  firstTick();
  await skipUntil(tab, () => site.logged.length >= 4);
  await until(async () => await tab.notice() !== "");
  delete site.store.change;
  await tab.sees("The turn was passed");
  deepEqual([await tab.board("active"), await tab.notice()], ["2", ""]);
  site.logged.length = 0;
});

faultyTest(
  "eight lobbies in one browser all load, and each shows the news",
  async (open, _, site) => {
    const [first, guest] = [await open(), await open()];
    const tabs = [first];
    while (tabs.length < 8) tabs.push(new Tab(site, await first.page.context().newPage()));
    for (const tab of tabs) {
      await Promise.all([tab.page.waitForResponse(/events/), tab.deal(ROOM)]);
      await hide(tab, true);
    }
    for (const { page } of tabs) await guest.page.request.post(`${page.url()}/seats`, { form: {} });
    for (const tab of tabs) {
      await hide(tab, false);
      await tab.phase("first");
      await hide(tab, true);
    }
    deepEqual(tabs.flatMap((tab) => tab.errors), []);
  },
);
