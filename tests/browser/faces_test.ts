import { deepEqual } from "node:assert/strict";
import { faultyTest } from "../support/faulty.ts";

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
