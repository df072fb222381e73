// Makes the board one stop for Tab, moves over it with the arrow keys, and keeps the focus on it.
import { closestTo, find, findAll, onHtmx, onResultShown } from "./page.js";

/** @type {HTMLElement | undefined} The card or field that last had the focus. */
let home;
let hadFocus = false;

function cards() {
  return findAll("[data-card]");
}

function keepOneTabStop() {
  const all = cards();
  const stop = all.find((card) => card === home) ?? all[0];
  for (const card of all) card.tabIndex = card === stop ? 0 : -1;
}

/**
 * @param {HTMLElement} card
 * @param {string} key
 */
function neighbour(card, key) {
  const columns = Number(getComputedStyle(card).getPropertyValue("--columns"));
  const right = document.dir === "rtl" ? -1 : 1;
  const step = { ArrowLeft: -right, ArrowRight: right, ArrowUp: -columns, ArrowDown: columns }[key];
  if (!step) return;
  const all = cards();
  const to = all.indexOf(card) + step;
  return to < 0 ? card : all[Math.min(to, all.length - 1)];
}

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const link = find(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  const card = closestTo(event, "[data-card]");
  const next = card && neighbour(card, event.key);
  if (link || next) event.preventDefault();
  if (link) link.click();
  else next?.focus();
});

addEventListener("focusin", (event) => {
  home = closestTo(event, "[data-card], #at") ?? home;
  keepOneTabStop();
});

onResultShown(() =>
  find(".menu[open]") ?? find(".ending .primary")?.focus({ preventScroll: true })
);

onHtmx("before:swap", () => hadFocus = find("#game")?.contains(document.activeElement) ?? false);

onHtmx("after:swap", () => {
  keepOneTabStop();
  if (!hadFocus || document.activeElement !== document.body) return;
  // On a touch screen the field would bring up a keyboard that covers the board.
  const field = matchMedia("(pointer: fine)").matches ? find("#at") : null;
  (home?.isConnected ? home : field ?? cards()[0])?.focus({ preventScroll: true });
});

keepOneTabStop();
