// Plays each mode a little in Chromium, and draws the README's picture of them.
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { launchChromium } from "../tests/support/chromium.ts";
import { startServer, UNLIMITED } from "../tests/support/server.ts";
import { scratch } from "../tests/support/scratch.ts";
import { pairsIn, storedGames } from "../tests/support/stored.ts";

const PHONE = { width: 360, height: 640 };
const SCALE = 1.5;
const GAP = 24;
const SCENES = { classic: [0, 7, 13, 16], memorama: [0, 5, 10], "3d": [1, 6] };

using folder = scratch();
await using server = await startServer(folder.databases.sqlite, UNLIMITED);

async function stage(page: Page, mode: string, found: number[]): Promise<void> {
  const dealt = await page.request.post("/games", { form: { mode, pause: "manual" } });
  const post = (action: string, form = {}) =>
    page.request.post(`${dealt.url()}/${action}`, { form });
  const [game] = await storedGames(server.database, [dealt.url()]);
  await post("start");
  for (const pair of pairsIn(game).filter((pair) => pair.some((card) => found.includes(card)))) {
    await post("ticks", { now: "on" });
    for (const card of pair) await post("flips", { card });
  }
  await post("ticks", { now: "on" });
  await page.goto(dealt.url());
  await page.locator("[data-state=hidden]").nth(2).click();
  await page.waitForSelector("#board[data-phase=second]");
}

async function sideBySide(shots: Uint8Array[]): Promise<Uint8Array> {
  const [width, height] = [PHONE.width * SCALE, PHONE.height * SCALE];
  const corners = `<svg><rect width="${width}" height="${height}" rx="${GAP}"/></svg>`;
  const mask = [{ input: Buffer.from(corners), blend: "dest-in" as const }];
  const rounded = await Promise.all(shots.map((shot) => sharp(shot).composite(mask).toBuffer()));
  const whole = { width: shots.length * (width + GAP) - GAP, height, channels: 4 as const };
  return sharp({ create: { ...whole, background: "#0000" } })
    .composite(rounded.map((input, index) => ({ input, left: index * (width + GAP), top: 0 })))
    .png({ palette: true }).toBuffer();
}

await using browser = await launchChromium();
const page = await browser.newPage({
  viewport: PHONE,
  deviceScaleFactor: SCALE,
  reducedMotion: "reduce",
  locale: "en",
  baseURL: server.origin,
});
await page.goto("/");
const shots = [await page.screenshot()];
for (const [mode, found] of Object.entries(SCENES)) {
  await stage(page, mode, found);
  shots.push(await page.screenshot());
}
await Deno.writeFile(new URL("../docs/modes.png", import.meta.url), await sideBySide(shots));
