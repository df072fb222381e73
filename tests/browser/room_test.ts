import { deepEqual, equal, match } from "node:assert/strict";
import { stillTest } from "@/tests/support/browser.ts";
import { serveSite } from "@/tests/support/served.ts";

const folder = Deno.makeTempDirSync();
const path = `${folder}/room.db`;
Deno.test.afterAll(() => Deno.removeSync(folder, { recursive: true }));

async function join(tab, link, name) {
  await tab.page.goto(link);
  await tab.page.getByLabel("Your name").fill(name);
  await tab.press("Sit down");
  await tab.sees(`${name} (you)`);
}

const all = (tabs, selector) =>
  Promise.all(tabs.map((tab) => tab.page.locator(selector).waitFor()));

stillTest(
  "three people play a room and its rematch through a lost network and a restart",
  async (open, site) => {
    const tabs = [await open(), await open(), await open()];
    const [ann, ben, cem] = tabs;
    const [a, b, c, d] = await ann.deal({
      mode: "custom",
      pairs: 4,
      online: "on",
      players: 3,
      names: "Ann",
      pause: 0.3,
    });
    const link = await ann.page.locator("#copy-text").innerText();
    await join(ben, link, "Ben");
    await ann.sees("Ben");
    await join(cem, link, "Cem");
    await all(tabs, "#board[data-phase=first]");
    await ann.pick(a[0]);
    await all(tabs, `[data-card="${a[0]}"][data-state=up]`);
    await cem.page.context().setOffline(true);
    await ann.card(b[0]).click();
    await ben.sees("Your turn");
    match(await ben.page.title(), /Your turn/);
    await ben.turn(a);

    await site[Symbol.asyncDispose]();
    await using restarted = await serveSite({ path, port: site.port });
    for (const tab of tabs) tab.site = restarted;
    await ben.turn([b[0], c[0]]);
    await cem.sees("No connection");
    await cem.page.context().setOffline(false);
    await cem.sees("Your turn");
    await cem.clear([b, c, d]);
    await all(tabs, "#board[data-outcome=won]");
    match(await ann.line(), /Cem wins with 3 pairs/);

    await cem.press("Rematch");
    await ann.press("Join the rematch");
    await ben.press("Join the rematch");
    await all(tabs, "#board[data-phase=first][data-active='2']");
    await ben.clear(await ben.pairs());
    await all(tabs, "#board[data-outcome=won]");
    deepEqual(restarted.logged, []);
  },
  { path },
);

stillTest(
  "the game goes on when the picker closes the tab, and the clock passes their turn",
  async (open) => {
    const [ann, ben] = [await open(), await open()];
    const [pair] = await ann.deal({ mode: "custom", online: "on", clock: 8 });
    await join(ben, ann.page.url(), "Ben");
    await ann.phase("first");
    for (const card of pair) await ann.pick(card);
    await ann.page.close();
    await ben.sees("Your turn");
    equal(await ben.count("matched"), 2);
  },
);

stillTest("a name being typed survives the news, and the link can be copied", async (open) => {
  const [ann, ben, cem] = [
    await open({ permissions: ["clipboard-read"] }),
    await open(),
    await open(),
  ];
  await ann.deal({ online: "on", players: 4 });
  await ann.press("Copy");
  await ann.sees("Copied");
  const link = await ann.page.evaluate(() => navigator.clipboard.readText());
  await cem.page.goto(link);
  await cem.page.getByLabel("Your name").fill("Ce");
  await join(ben, link, "Ben");
  await cem.sees("Ben");
  equal(await cem.page.getByLabel("Your name").inputValue(), "Ce");
});

stillTest(
  "without JavaScript a room is played with a button that fetches the news",
  async (open) => {
    const [ann, ben] = [await open(), await open({ javaScriptEnabled: false })];
    const [a, b] = await ann.deal({ mode: "custom", online: "on", pause: 0.2 });
    await join(ben, ann.page.url(), "Ben");
    await ann.phase("first");
    await ann.turn([a[0], b[0]]);
    await ben.press("Refresh");
    await ben.sees("Your turn");
    await ben.pick(a[1]);
    await all([ann], `[data-card="${a[1]}"][data-state=up]`);
    equal(await ann.count("up"), 1);
  },
);

stillTest("a lobby keeps its message, and saves a name as it is typed", async (open) => {
  const [host, guest] = [await open(), await open()];
  const connected = host.page.waitForResponse(/events/);
  await host.deal({ online: "on" });
  await host.press("Start now");
  await connected;
  await guest.page.goto(host.page.url().split("?")[0]);
  match(await host.line(), /One more player/);
  await host.page.getByLabel("Your name").fill("Grandma");
  await guest.sees("Grandma");
});
