// Restarts the server behind a real nginx, set up as the docs say, in the midst of play.
import { deepEqual, equal } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "@/tests/support/chromium.ts";
import { freePort, startNginx } from "@/tests/support/nginx.ts";
import { choosePhotos, marked } from "@/tests/support/pages.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { startServer } from "@/tests/support/server.ts";
import { Tab } from "@/tests/support/tab.ts";

const DOWN_MS = 3000;

using folder = scratch();
const [port, appPort] = [freePort(), freePort()];
const origin = `http://127.0.0.1:${port}`;
const launch = { port: appPort, env: { FLIPSIDE_ORIGIN: origin } };
await using first = await startServer(folder.databases.sqlite, launch);
await using _nginx = await startNginx(folder, port, appPort);
await using browser = await launchChromium();

const tabs = await Array.fromAsync({ length: 4 }, () => Tab.open(browser, { origin }));
const [ann, ben, solo, uploader] = tabs;
await ann.post("/games", { mode: "custom", online: "on", pause: "manual" });
await ben.join(ann, "Ben");
await ann.phase("first");
await solo.post("/games", { mode: "custom", pause: "manual" });
await choosePhotos(uploader);
const stayed = await Promise.all([ann, ben, solo].map(marked));

deepEqual(await first.stop(), { code: 0, log: "" });
const down = sleep(DOWN_MS);
equal((await ann.page.request.get("/")).status(), 502);
for (const tab of [ann, solo]) await tab.card(0).click();
await uploader.press("Make a picture deck");
await uploader.sees("That was not sent");
for (const tab of [ann, ben, solo]) {
  await tab.sees("No connection");
  equal(await tab.count("hidden"), 16);
}
await down;

await using second = await startServer(folder.databases.sqlite, launch);
for (const tab of [ann, ben, solo]) await tab.phase("second");
for (const tab of [ann, solo]) await tab.pick(1);
for (const tab of [ann, ben, solo]) {
  await tab.phase("pause");
  await tab.page.locator("#notice:empty").waitFor({ state: "attached" });
}
await uploader.press("Make a picture deck");
await uploader.sees("2 pairs");

for (const check of stayed) await check();
deepEqual(tabs.flatMap((tab) => tab.errors), []);
deepEqual(await second.stop(), { code: 0, log: "" });
console.log("A room, a solo game and an upload went on after nginx's 502s, with no reload.");
