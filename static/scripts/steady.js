// Ignores the presses that follow too soon on another, as those of an unsteady hand do.
import { closestTo, dataOf, isByHand } from "./page.js";

const REST_MS = Number(dataOf("html").steady ?? 0) * 1000;

/** @type {Map<string, number>} When a press of each kind last counted. */
const counted = new Map();

/**
 * Tells whether a press comes too soon after the last of its kind, and otherwise counts it.
 * @param {Event} press
 * @param {string} kind
 */
export function isTremor({ timeStamp }, kind) {
  if (timeStamp - (counted.get(kind) ?? -Infinity) < REST_MS) return true;
  counted.set(kind, timeStamp);
  return false;
}

addEventListener("click", (press) => {
  const counts = isByHand(press) && !press.defaultPrevented &&
    closestTo(press, "button, a, summary");
  if (!counts || !isTremor(press, "choose")) return;
  press.preventDefault();
  press.stopImmediatePropagation();
}, { capture: true });

// The press that led to this page may still be going on.
if (document.referrer) counted.set("choose", 0);
