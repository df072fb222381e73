import { setTimeout as sleep } from "node:timers/promises";

const GAP_MS = 180;
const ENTER = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };

/** Taps the middle of a control twice; `between` stands in for the wait from one to the other. */
export async function doubleTap(tab, control, between) {
  await control.click({ trial: true });
  await twice(tab, between, await tapOn(control));
}

/** Taps the middle of a control with a press that is dated to a given time. */
export async function tapAt({ page }, control, time) {
  const [tap, browser] = [await tapOn(control), await page.context().newCDPSession(page)];
  await tap(browser, time / 1000);
  await browser.detach();
}

async function tapOn(control) {
  const { x, y, width, height } = await control.boundingBox();
  const spot = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  return async (browser, timestamp) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await browser.send("Input.dispatchMouseEvent", { type, timestamp, ...spot });
    }
  };
}

/** Presses Enter on a control, and again on whatever has the focus after `between`. */
export async function doubleEnter(tab, control, between) {
  await control.focus();
  await twice(tab, between, async (browser, timestamp) => {
    const key = { ...ENTER, timestamp };
    await browser.send("Input.dispatchKeyEvent", { type: "keyDown", text: "\r", ...key });
    await browser.send("Input.dispatchKeyEvent", { type: "keyUp", ...key });
  });
}

// The presses are dated and animations stand still, so that a busy machine cannot widen the gap.
async function twice({ page }, between = () => sleep(GAP_MS), press) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.enable");
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const began = Date.now();
  await press(browser, began / 1000);
  await between();
  await press(browser, (began + GAP_MS) / 1000);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await browser.detach();
}
