import { deepEqual, equal, match, ok } from "node:assert/strict";
import sharp from "sharp";
import { stillTest } from "@/tests/support/browser.ts";
import { FakeClock } from "@/tests/support/fakes.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { SCREENS } from "@/tests/support/tab.ts";

stillTest(
  "every mode is on a phone's first screen, below the one game to resume",
  async (open) => {
    const tab = await open();
    const ann = await tab.visitor();
    for (const mode of ["classic", "3d", "custom"]) await (await ann.deal({ mode })).pick(0);
    await tab.page.goto("/");
    equal(await tab.page.locator(".resume .next-step").count(), 1);
    for (const name of ["Play", "Play Classic", "Play Memorama", "Play Memory 3D"]) {
      const { y, height } = await tab.page.getByRole("button", { name, exact: true }).boundingBox();
      ok(y + height <= SCREENS.phone.height, name);
    }
  },
);

stillTest("the home page needs one font file", async (open) => {
  const tab = await open();
  const fetched = [];
  tab.page.on("request", (request) => fetched.push(request.url()));
  await tab.page.goto("/", { waitUntil: "networkidle" });
  equal(fetched.filter((address) => address.endsWith(".woff2")).length, 1);
});

stillTest(
  "history has the player's own date, and a daily deal its UTC day",
  async (open, site) => {
    site.clock.advance(Date.parse("2030-12-25T03:00Z") - site.clock.now());
    const tab = await open({ timezoneId: "America/Los_Angeles" });
    const ann = await tab.visitor();
    await (await ann.deal({ pairs: 2 })).clear();
    await (await ann.deal({ name: "" }, "/daily")).clear();
    await tab.page.goto("/me");
    const [daily, classic] = await tab.page.locator("#history .played").allInnerTexts();
    deepEqual(daily.match(/Dec \d+/g), ["Dec 25"]);
    match(classic, /Dec 24, 2030/);
  },
  { clock: new FakeClock() },
);

stillTest("large text and long words wrap, and no page scrolls sideways", async (open) => {
  const tab = await open();
  const ann = await tab.visitor();
  const name = "W".repeat(40);
  const deck = await ann.create("/decks", { title: name + name, text: `${name},b\nc,d` });
  const photos = await ann.create("/decks", upload([await picture(1), await picture(2)]));
  await (await ann.deal({ name }, "/daily")).clear();
  const pages = [
    "/",
    "/for/families",
    "/for/players",
    "/classes",
    "/learn",
    "/me/device",
    "/me",
    "/daily",
    "/help",
    "/preferences",
    "/decks/new",
    "/nowhere",
  ];
  for (const path of [...pages, deck, `${deck}/play`, photos, await ann.create("/me/links")]) {
    await tab.page.goto(path);
    await tab.page.evaluate(() => {
      document.documentElement.style.fontSize = "200%";
    });
    equal(await tab.overflow(), 0, path);
  }
}, { clock: new FakeClock() });

stillTest("a deck's wide white picture shows from end to end", async (open, site) => {
  const tab = await open();
  const svg = `<svg viewBox="0 0 400 100"><path fill="#fff" d="M20 20h60v60H20z"/></svg>`;
  const white = new File([await sharp(new TextEncoder().encode(svg)).png().toBuffer()], "a.png");
  await tab.page.goto(await site.visitor().create("/decks", upload([white, await picture(1)])));
  const shown = tab.page.locator(".photos img").first();
  await shown.scrollIntoViewIfNeeded();
  await shown.evaluate((image) => image.decode());
  const [{ min, max }] = (await sharp(await shown.screenshot()).stats()).channels;
  ok(max === 255 && min < 180, `${min} to ${max}`);
});

stillTest("the menu closes once Tab has left it", async (open) => {
  const { page } = await open();
  await page.goto("/");
  await page.locator(".menu summary").press("Enter");
  await page.locator(".menu a").last().press("Shift+Tab");
  equal(await page.locator(".menu[open]").count(), 1);
  await page.locator(".menu a").last().press("Tab");
  equal(await page.locator(".menu[open]").count(), 0);
});
