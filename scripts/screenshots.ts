// Plays a little of everything in Chromium, and draws the README's pictures of it.
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { ANIMALS } from "@/game/animals.ts";
import { launchChromium } from "@/tests/support/chromium.ts";
import { Client } from "@/tests/support/client.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { startServer, UNLIMITED } from "@/tests/support/server.ts";
import { pairsIn, storedGames } from "@/tests/support/stored.ts";

const PHONE = { width: 360, height: 640 };
const SCALE = 1.5;
const GAP = 24;
const SETTLING = 700;
const NAMES = ["Mia", "Leo", "Dad"];
const PUPILS = "Amira Jonas Priya Tom Zoë Kofi Lena Sam Noor Eva Li Omar".split(" ");

using folder = scratch();
await using server = await startServer(folder.databases.sqlite, UNLIMITED);

async function seatEveryone(page: Page): Promise<void> {
  await page.goto("/new");
  for (const [seat, name] of NAMES.entries()) {
    if (seat > 0) await page.getByRole("button", { name: "+ Person" }).click();
    await page.locator(`#seat-${seat}`).getByRole("textbox").fill(name);
  }
  await page.getByRole("heading", { name: "New game" }).click();
}

async function playTurns(page: Page, turns: number[][]): Promise<void> {
  for (const cards of turns) {
    const turn = Number(await page.locator("#board").getAttribute("data-turn"));
    for (const card of cards) await pick(page, card);
    await page.waitForSelector(`#board[data-turn="${turn + 1}"], #verdict`);
  }
}

async function pick(page: Page, card: number): Promise<void> {
  await page.locator(`[data-card="${card}"][data-state=hidden]`).click();
  await page.waitForSelector(`[data-card="${card}"][data-face]`);
}

async function shoot(page: Page, top: string = "body"): Promise<Uint8Array> {
  await page.evaluate("document.activeElement.blur(), document.fonts.ready");
  await page.evaluate(`document.querySelector("${top}").scrollIntoView()`);
  await page.waitForTimeout(SETTLING);
  return page.screenshot();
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

async function* theThreeGames(page: Page): AsyncGenerator<Uint8Array> {
  await page.goto("/");
  yield shoot(page);
  const classic = await dealFromHome(page, "Classic");
  await playTurns(page, classic.slice(0, 3));
  await pick(page, classic[3][0]);
  yield shoot(page);
  await dealFromHome(page, "Memorama");
  await page.getByRole("button", { name: "Start" }).click();
  await page.waitForTimeout(SETTLING);
  yield shoot(page);
  const onTop = (await dealFromHome(page, "Memory 3D")).flat().filter((card) => card < 8);
  await pick(page, onTop[0]);
  yield shoot(page);
}

async function dealFromHome(page: Page, game: string): Promise<number[][]> {
  await page.goto("/");
  await page.getByRole("button", { name: `Play ${game}` }).click();
  await page.waitForSelector("#board");
  return pairsAt(page.url());
}

async function* otherWays(page: Page): AsyncGenerator<Uint8Array> {
  const open = async (path: string, form: Record<string, string>) => {
    await page.goto((await page.request.post(path, { form })).url());
  };
  await seatEveryone(page);
  yield shoot(page);
  await page.locator("#play").click();
  await page.waitForSelector("#board");
  const pairs = await pairsAt(page.url());
  const miss = [pairs[6][0], pairs[7][0]];
  await playTurns(page, [
    pairs[0],
    miss,
    pairs[1],
    miss,
    pairs[2],
    pairs[3],
    miss,
    ...pairs.slice(4),
  ]);
  yield shoot(page);
  await open("/decks/fruit/copies", { words: "es" });
  yield shoot(page, "#pairs");
  await open("/assignments", { deck: "food", words: "de", live: "on", count: "6", quick: "on" });
  await race(page);
  yield shoot(page, ".way-in b");
}

async function race(page: Page): Promise<void> {
  const path = new URL(page.url()).pathname;
  await page.getByRole("button", { name: "Start" }).click();
  await page.waitForSelector(".running");
  for (const [place, name] of PUPILS.entries()) {
    const pupil = new Client(server.origin);
    const game = await pupil.create(`${path}/pupils`, { name, animal: ANIMALS[place] });
    const cards = (await pairsAt(game)).slice(place).flat();
    for (const card of cards) await pupil.act(game, "flips", { card });
  }
}

async function pairsAt(address: string): Promise<number[][]> {
  return pairsIn((await storedGames(server.database, [address]))[0]);
}

await using browser = await launchChromium();
const page = await browser.newPage({
  viewport: PHONE,
  isMobile: true,
  deviceScaleFactor: SCALE,
  locale: "en",
  baseURL: server.origin,
});
for (const [name, scenes] of [["screens", theThreeGames], ["more", otherWays]] as const) {
  const picture = await sideBySide(await Array.fromAsync(scenes(page)));
  await Deno.writeFile(new URL(`../docs/${name}.png`, import.meta.url), picture);
}
