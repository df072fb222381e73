// Presses as a person makes them. Playwright's own clicks take no time and hit the centre.
import { setTimeout as sleep } from "node:timers/promises";

/** For how many ms a hand holds a button or a finger down. */
export const HOLD_MS = 130;

const EDGE_PX = 4;

/** The options of a tab with a touch screen. */
export const TOUCH = { hasTouch: true, isMobile: true };

/** Lists the spots of a box that a hand presses: its centre, and just inside each side. */
export function spotsIn({ x, y, width, height }) {
  const [across, down] = [x + width / 2, y + height / 2];
  return [
    { x: across, y: down },
    { x: x + EDGE_PX, y: down },
    { x: across, y: y + EDGE_PX },
    { x: x + width - EDGE_PX, y: down },
    { x: across, y: y + height - EDGE_PX },
  ];
}

/** Returns a mouse, which presses each control at the next of its spots. */
export function mouseOn({ page }) {
  let presses = 0;
  return async (control) => {
    const spots = spotsIn(await restingBox(control));
    const { x, y } = spots[presses++ % spots.length];
    await page.mouse.click(x, y, { delay: HOLD_MS });
  };
}

/** Returns a finger, which slides 18 px, further than a browser allows, during each tap on a card. */
export function fingerOn(tab) {
  return async (control) => {
    const [from] = spotsIn(await restingBox(control));
    const slide = await control.getAttribute("data-card") === null ? 3 : 18;
    await drag(tab, from, { x: from.x + slide, y: from.y });
  };
}

/** Moves a finger from one spot of a touch screen to another. */
export function drag(tab, from, to) {
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const moves = [halfway, to].map((spot) => ["touchMove", [spot], HOLD_MS / 3]);
  return touches(tab, [["touchStart", [from], HOLD_MS / 3], ...moves, ["touchEnd", []]]);
}

/** Taps two controls with two thumbs, which are down together for `overlap` ms. */
export async function twoThumbs(tab, controls, overlap) {
  const [one, other] = await Promise.all(
    controls.map(async (control, id) => ({ ...spotsIn(await control.boundingBox())[0], id })),
  );
  await touches(tab, [
    ["touchStart", [one], 20],
    ["touchStart", [one, { ...other, x: other.x + 6 }], overlap],
    ["touchEnd", [one], 20],
    ["touchEnd", []],
  ]);
}

async function touches({ page }, steps) {
  const browser = await page.context().newCDPSession(page);
  for (const [type, touchPoints, wait = 0] of steps) {
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await sleep(wait);
  }
  await browser.detach();
}

/**
 * Waits for a control, and then until no tray slides. Playwright's own wait is not enough: a busy
 * browser may draw a slide's first frame twice, which looks to it like rest.
 */
export function slidesOver(control) {
  return control.evaluate(() => {
    const slides = [...document.querySelectorAll(".tray")].flatMap((tray) => tray.getAnimations());
    return Promise.allSettled(slides.map((slide) => slide.finished));
  });
}

async function restingBox(control) {
  await slidesOver(control);
  await control.click({ trial: true });
  return control.boundingBox();
}

/**
 * Runs in a page, and from then on notes in `strays`, frame by frame, whatever is drawn far from
 * its card, any button of the board that moves while its tray rests, and any overflow of the page.
 */
export function watchFrames() {
  const strays = globalThis.strays = new Set();
  const places = new Map();
  const look = () => {
    const page = document.documentElement;
    if (page.scrollWidth > page.clientWidth) strays.add("The page overflows sideways");
    if (page.scrollHeight > page.clientHeight) strays.add("The page overflows downwards");
    for (const card of document.querySelectorAll("#board [data-card]")) {
      if (card.parentElement.getAnimations().length > 0) continue;
      const box = card.getBoundingClientRect();
      const place = [box.x, box.y, box.width, box.height].map(Math.round).join();
      if ((places.get(card.id) ?? place) !== place) strays.add(`Button ${card.id} moved`);
      places.set(card.id, place);
      const reach = Math.max(box.width, box.height) / 2;
      for (const part of card.querySelectorAll("*")) {
        const { left, top, right, bottom, width } = part.getBoundingClientRect();
        const out = Math.max(
          box.left - left,
          box.top - top,
          right - box.right,
          bottom - box.bottom,
        );
        if (width > 0 && out > reach) strays.add(`${part.className} left ${card.id}`);
      }
    }
    requestAnimationFrame(look);
  };
  look();
}
