import { deepEqual } from "node:assert/strict";
import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { faultyTest } from "@/tests/support/faulty.ts";
import { formOf } from "@/tests/support/heavy.ts";

/** Notes, for each face at the moment when it is put on the board, whether it has its picture. */
function watchFaces({ page }) {
  return page.evaluate(() => {
    globalThis.pictured = new Set();
    new MutationObserver(() => {
      for (const face of document.querySelectorAll("#board [data-picture]")) {
        pictured.add(getComputedStyle(face).backgroundImage.includes("data:"));
      }
    }).observe(document.body, { childList: true, subtree: true });
  });
}

const pictured = ({ page }) => page.evaluate(() => [...globalThis.pictured]);

async function dealUnloaded({ page }) {
  const answer = await page.request.post("/games", { maxRedirects: 0 });
  await page.goto(answer.headers().location, { waitUntil: "domcontentloaded" });
}

faultyTest("a board is drawn before slow pictures, and a card waits", async (open, proxy) => {
  const tab = await open();
  const arrive = proxy.hold(/faces/);
  await dealUnloaded(tab);
  await watchFaces(tab);
  await Promise.all([tab.page.waitForResponse(/flips/), tab.card(0).click()]);
  await tab.page.waitForTimeout(100);
  arrive();
  await tab.phase("second");
  deepEqual(await pictured(tab), [true]);
});

for (const fault of ["502", "dropped"]) {
  faultyTest(`no card turns up blank after its pictures failed (${fault})`, async (open, proxy) => {
    const tab = await open();
    proxy.mischief = (request) => /faces/.test(request) ? fault : undefined;
    await dealUnloaded(tab);
    await watchFaces(tab);
    await Promise.all([tab.page.waitForResponse(/flips/), tab.card(0).click()]);
    await tab.sees("No connection");
    proxy.mischief = undefined;
    await tab.phase("second");
    deepEqual([await pictured(tab), await tab.notice()], [[true], ""]);
  });

  faultyTest(`a resumed game fetches pictures that failed (${fault})`, async (open, proxy) => {
    const tab = await open();
    proxy.mischief = (request) => /faces/.test(request) ? fault : undefined;
    await dealUnloaded(tab);
    await tab.post(`${new URL(tab.page.url()).pathname}/flips`, { card: 0 });
    await tab.sees("No connection");
    await watchFaces(tab);
    proxy.mischief = undefined;
    await tab.pick(1);
    deepEqual(await pictured(tab), [true]);
  });
}

faultyTest(
  "photos come once for all games, and none is blank after one failed",
  async (open, proxy) => {
    const tab = await open();
    const raw = { width: 150, height: 150, channels: 3 };
    const photo = () => sharp(randomBytes(67_500), { raw }).png().toBuffer();
    const multipart = formOf("pictures", ...await Array.fromAsync({ length: 4 }, photo));
    const made = await tab.page.request.post("/decks", { multipart, maxRedirects: 0 });
    const form = { mode: "custom", pairs: "4", deck: made.headers().location.split("/")[2] };
    const fetched = [];
    proxy.mischief = (request) => {
      const [, number] = request.match(/^GET \/pictures\/\w+-(\d)/) ?? [];
      if (number && fetched.push(number) === 1) return "502";
    };
    for (let game = 0; game < 2; game++) {
      const dealt = await tab.page.request.post("/games", { form, maxRedirects: 0 });
      await tab.page.goto(dealt.headers().location, { waitUntil: "domcontentloaded" });
      await watchFaces(tab);
      await tab.pick(0);
      deepEqual(await pictured(tab), [true]);
      deepEqual(fetched.slice(1).sort(), ["1", "2", "3", "4"]);
    }
  },
);
