// Makes each press mean one thing: what the player saw when they made it.
import { find, within } from "./page.js";

const DOUBLE_PRESS_MS = 500;
const FINGER_PX = 24;
const CONTROL = "button, a, summary";

/** @type {{ control: Element, time: number, key?: string, x: number, y: number } | undefined} */
let last;

/** @type {string | undefined} */
let key;

/**
 * Tells whether a press repeats the last one, on a control that has taken the other's place.
 * @param {MouseEvent} press
 * @param {Element} control
 */
function wasMeantForTheLast({ timeStamp, clientX, clientY }, control) {
  if (!last || last.control === control || timeStamp - last.time > DOUBLE_PRESS_MS) return false;
  if (key || last.key) return key === last.key;
  const sameSpot = Math.hypot(clientX - last.x, clientY - last.y) <= FINGER_PX;
  return sameSpot && control.contains(document.elementFromPoint(last.x, last.y));
}

addEventListener("click", (press) => {
  const control = within(press, CONTROL);
  if (!control || !press.isTrusted) return;
  if (wasMeantForTheLast(press, control)) {
    press.preventDefault();
    press.stopPropagation();
  } else last = { control, key, time: press.timeStamp, x: press.clientX, y: press.clientY };
}, { capture: true });

addEventListener("pointerdown", () => key = undefined);
addEventListener("input", () => last = undefined);

addEventListener("keydown", (event) => {
  if (event.key !== last?.key) last = undefined;
  key = event.key;
  // A key that is held down is one press.
  if (event.repeat && key === "Enter" && within(event, CONTROL)) event.preventDefault();
  if (key === "Escape") find(".menu[open] summary")?.click();
});

// On a page that Back has brought out of memory, a press is a new one and needs a new token.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const token = Array.from(bytes, (byte) => (byte % 32).toString(32)).join("");
  for (const field of document.getElementsByName("press")) field.setAttribute("value", token);
});
