import type { Page } from "playwright-core";

/**
 * A script for every page, which notes the moments "pressed play", "board", "pressed <card>" and
 * "shown <card>"; a thing is shown once the first frame that holds it has been drawn.
 */
export const STOPWATCH = `{
  const note = (name, time) => sessionStorage[name] ??= performance.timeOrigin + time;
  const afterFrame = (then) => requestAnimationFrame(() => setTimeout(then));
  addEventListener("click", ({ target, timeStamp }) => {
    note("pressed " + (target.closest("[data-card]")?.dataset.card ?? "play"), timeStamp);
  }, true);

  const painted = new Promise((resolve) => {
    new PerformanceObserver((list) => {
      for (const { startTime } of list.getEntriesByName("first-contentful-paint")) resolve(startTime);
    }).observe({ type: "paint" });
  });
  const seen = new Set();
  const once = (name, then) => seen.has(name) || (seen.add(name), afterFrame(then));
  new MutationObserver(() => {
    if (document.querySelectorAll("[data-card]").length === 25) {
      once("board", async () => note("board", Math.max(performance.now(), await painted)));
    }
    for (const { dataset: { card } } of document.querySelectorAll("[data-card][data-face]")) {
      once(card, () => note("shown " + card, performance.now()));
    }
  }).observe(document, { childList: true, subtree: true });
}`;

/** Waits for a moment that the stopwatch notes, and returns its time in milliseconds. */
export async function moment(page: Page, name: string): Promise<number> {
  const noted = await page.waitForFunction(`sessionStorage[${JSON.stringify(name)}]`);
  return Number(await noted.jsonValue());
}
