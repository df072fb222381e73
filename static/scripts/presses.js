// Guards against double presses, and against a press that lands on a control which has just been
// replaced.
import { closestTo, DOUBLE_PRESS_MS, find, isByHand } from "./page.js";

const FINGER_PX = 24;
const CARD = "[data-card]";
const CONTROL = "button, a, summary";

/** @typedef {{ control?: Element, name?: string, key?: string, time: number }} Press */

// `arrival.css` blocks the pointer just after a page loads. This does the same for the keyboard.
/** @type {Press & { x: number, y: number } | undefined} */
let last = document.referrer ? { key: "Enter", time: 0, x: 0, y: 0 } : undefined;

/** @type {string | undefined} */
let key;

/**
 * Tells whether a press is the second half of a double press, and has landed on a different
 * control.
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
 * Returns a control's label. A swap may reuse the same element for another action, so the element
 * alone does not identify it.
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

// The menu would otherwise lie over the control that Tab has reached.
addEventListener("focusin", (event) => {
  if (key === "Tab" && !closestTo(event, ".menu")) find(".menu[open]")?.removeAttribute("open");
});

// A page restored from the back/forward cache needs new idempotency keys, or its forms would count
// as repeats.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const token = Array.from(bytes, (byte) => (byte % 32).toString(32)).join("");
  for (const field of document.getElementsByName("press")) field.setAttribute("value", token);
});
