// Reads a finger on the board. A browser drops a tap that slides a little or overlaps another, as a
// child's often does, so this presses the card itself. A longer slide is a swipe through the planes.
import { closestTo, find, pressByHand } from "./page.js";

const SHORTEST_SWIPE_PX = 40;
const PICKABLE = "form [data-card]:not([aria-disabled])";

/** @type {Map<number, { x: number, y: number, scroll: number, card?: Element | null }>} Where each finger came down. */
const starts = new Map();

addEventListener("touchstart", ({ changedTouches }) => {
  for (const { identifier, clientX: x, clientY: y } of changedTouches) {
    const card = document.elementFromPoint(x, y)?.closest(PICKABLE);
    starts.set(identifier, { x, y, scroll: scrollPosition(), card });
  }
});

addEventListener("touchend", (event) => {
  if (!closestTo(event, ".stage")) return;
  for (const touch of event.changedTouches) {
    const start = starts.get(touch.identifier);
    starts.delete(touch.identifier);
    if (start?.scroll !== scrollPosition()) continue;
    const [right, down] = [touch.clientX - start.x, touch.clientY - start.y];
    if (Math.hypot(right, down) >= SHORTEST_SWIPE_PX) swipe(right, down);
    else if (start.card) tap(start.card, touch, event);
  }
});

// It changes when a finger scrolls or zooms the page, which is neither a tap nor a swipe.
function scrollPosition() {
  return (visualViewport?.pageTop ?? 0) + (visualViewport?.pageLeft ?? 0);
}

/**
 * @param {Element} card
 * @param {Touch} touch
 * @param {TouchEvent} event
 */
function tap(card, touch, event) {
  // Otherwise the browser might press it a second time.
  if (event.cancelable) event.preventDefault();
  // The browser's own tap would have taken the focus ring away.
  find("[data-card]:focus")?.blur();
  pressByHand(card, touch);
}

/**
 * @param {number} right
 * @param {number} down
 */
function swipe(right, down) {
  const sideways = document.dir === "rtl" ? -right : right;
  const moved = Math.abs(down) > Math.abs(right) ? down : sideways;
  find(moved < 0 ? ".planes #next" : ".planes #previous")?.click();
}
