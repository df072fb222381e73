// Plays each mode a little in Chromium, and draws the README's picture of them.
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { type Game, partnerOf } from "../game/game.ts";
import { systemClock } from "../host/platform.ts";
import { createApp } from "../routes/app.ts";
import { loadAssets } from "../routes/assets.ts";
import { openBackend } from "../store/backends/open.ts";
import { GAMES } from "../store/kinds.ts";
import { Store } from "../store/store.ts";
import { launchChromium } from "../tests/support/chromium.ts";
import { seeded } from "./seeded.ts";

const PHONE = { width: 360, height: 640 };
const SCALE = 1.5;
const GAP = 24;
const SCENES = { classic: [0, 7, 13, 16], memorama: [0, 5, 10], "3d": [1, 6] };

const store = new Store(await openBackend(":memory:", systemClock.now), systemClock.now);
const app = createApp({
  store,
  assets: await loadAssets(),
  site: { proxies: 0, rateLimited: false },
  clock: systemClock,
  random: seeded(11),
  closing: new AbortController().signal,
  log: console.error,
});

async function stage(page: Page, mode: string, found: number[]): Promise<void> {
  const dealt = await page.request.post("/games", { form: { mode, pause: "manual" } });
  const post = (action: string, form = {}) =>
    page.request.post(`${dealt.url()}/${action}`, { form });
  const game = await store.read(GAMES, [dealt.url().split("/").pop()!]) as Game;
  await post("start");
  for (const card of found) {
    await post("ticks", { now: "on" });
    for (const each of [card, partnerOf(game, card)]) await post("flips", { card: each });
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

await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, app.fetch);
await using browser = await launchChromium();
const page = await browser.newPage({
  viewport: PHONE,
  deviceScaleFactor: SCALE,
  reducedMotion: "reduce",
  locale: "en",
  baseURL: `http://127.0.0.1:${server.addr.port}`,
});
await page.goto("/");
const shots = [await page.screenshot()];
for (const [mode, found] of Object.entries(SCENES)) {
  await stage(page, mode, found);
  shots.push(await page.screenshot());
}
await Deno.writeFile(new URL("../docs/modes.png", import.meta.url), await sideBySide(shots));
