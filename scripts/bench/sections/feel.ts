import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { ms, type Row, verdict } from "@/scripts/bench/report.ts";
import { alternate } from "@/scripts/bench/rounds.ts";
import { moment, STOPWATCH } from "@/scripts/bench/stopwatch.ts";
import { launchChromium } from "@/tests/support/chromium.ts";
import { FaultyProxy } from "@/tests/support/proxy.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { startServer, UNLIMITED } from "@/tests/support/server.ts";

const ROUNDS = 9;
const ROUND_TRIP_MS = 500;
const LOOK_MS = 1000;
const SECOND_PICK_MS = 100;

/** Measures what a player waits for in Chromium on a slow link, in round trips. */
export async function feel(): Promise<Row[]> {
  using folder = scratch();
  await using server = await startServer(folder.databases.sqlite, UNLIMITED);
  using proxy = await FaultyProxy.before(server);
  proxy.roundTrip = ROUND_TRIP_MS;
  await using browser = await launchChromium();
  const { visit } = await alternate(ROUNDS, { visit: () => firstVisit(browser, proxy.origin) });
  return [
    ["From pressing Play to a painted board", inRoundTrips(visit.board, 2.5)],
    ["A pick", inRoundTrips(visit.pick, 1.2)],
    [`A second pick ${ms(SECOND_PICK_MS)} after the first`, inRoundTrips(visit.second, 1.3)],
    ["The time between those two presses", ms(visit.gap)],
  ];
}

async function firstVisit(browser: Browser, origin: string) {
  await using context = await browser.newContext({ viewport: { width: 360, height: 640 } });
  await context.addInitScript(STOPWATCH);
  const page = await context.newPage();
  await page.goto(origin);
  await sleep(LOOK_MS);
  await page.getByRole("button", { name: "Play Classic" }).click();
  await page.waitForURL(/games/);
  const board = await moment(page, "board") - await moment(page, "pressed play");
  await sleep(LOOK_MS);
  return { board, ...await twoPicks(page) };
}

async function twoPicks(page: Page) {
  const boxes = await Promise.all([0, 1].map((card) => {
    return page.locator(`[data-card="${card}"]`).boundingBox();
  }));
  for (const { x, y, width, height } of boxes.flatMap((box) => box ?? [])) {
    await Promise.all([page.mouse.click(x + width / 2, y + height / 2), sleep(SECOND_PICK_MS)]);
  }
  // Asking the page sooner would take the processor from what is being timed.
  await sleep(2 * ROUND_TRIP_MS);
  const [first, second] = [await moment(page, "pressed 0"), await moment(page, "pressed 1")];
  return {
    pick: await moment(page, "shown 0") - first,
    second: await moment(page, "shown 1") - second,
    gap: second - first,
  };
}

function inRoundTrips(time: number, target: number): string {
  const trips = time / ROUND_TRIP_MS;
  return `${trips.toFixed(2)} round trips (${ms(time)})${verdict(trips <= target, String(target))}`;
}
