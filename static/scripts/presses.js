// Makes each press mean one thing: what the player saw when they made it.
import { closestTo, DOUBLE_PRESS_MS, find, isByHand } from "./page.js";

const FINGER_PX = 24;
const CARD = "[data-card]";
const CONTROL = "button, a, summary";

/** @typedef {{ control?: Element, name?: string, key?: string, time: number }} Press */

// A page that another led to may have been asked for by a key, which arrival.css cannot stop.
/** @type {Press & { x: number, y: number } | undefined} */
let last = document.referrer ? { key: "Enter", time: 0, x: 0, y: 0 } : undefined;

/** @type {string | undefined} */
let key;

/**
 * Tells whether a press repeats the last one, on a control that has taken the other's place.
 * @param {MouseEvent} press
 * @param {Element} control
 */
function wasMeantForTheLast({ timeStamp, clientX, clientY }, control) {
  if (!last || timeStamp - last.time > DOUBLE_PRESS_MS) return false;
  if (last.control === control && last.name === nameOf(control)) return false;
  // Cards stay in their places, so a press on the next one is meant for it.
  if (control.matches(CARD) && last.control?.matches(CARD)) return false;
  if (key || last.key) return key === last.key;
  const sameSpot = Math.hypot(clientX - last.x, clientY - last.y) <= FINGER_PX;
  return sameSpot && control.contains(document.elementFromPoint(last.x, last.y));
}

/**
 * Returns what a control says that it does, since a swap may give its element another job.
 * @param {Element} control
 */
function nameOf(control) {
  if (control.matches(CARD)) return;
  return control.getAttribute("aria-label") ?? control.textContent ?? "";
}

addEventListener("click", (press) => {
  const control = closestTo(press, CONTROL);
  if (!control || !isByHand(press)) return;
  const { timeStamp: time, clientX: x, clientY: y } = press;
  if (wasMeantForTheLast(press, control)) {
    press.preventDefault();
    press.stopPropagation();
  } else last = { control, name: nameOf(control), key, time, x, y };
}, { capture: true });

addEventListener("pointerdown", () => key = undefined);
addEventListener("input", () => last = undefined);

addEventListener("keydown", (event) => {
  key = event.key === " " ? "Enter" : event.key;
  if (key !== last?.key) last = undefined;
  // A key that is held down is one press.
  if (event.repeat && event.key === "Enter" && closestTo(event, CONTROL)) event.preventDefault();
  if (key === "Escape") find(".menu[open] summary")?.click();
});

// On a page that Back has brought out of memory, a press is a new one and needs a new token.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const token = Array.from(bytes, (byte) => (byte % 32).toString(32)).join("");
  for (const field of document.getElementsByName("press")) field.setAttribute("value", token);
});
