// Keeps a small child in the game: the menu and a room's players open only if their button is held.
import { closestTo, find } from "./page.js";

const HOLD_MS = 1000;
const BUTTON = ":is(.menu, .seating):not([open]) > summary";

/** @type {ReturnType<typeof setTimeout> | undefined} */
let holding;
let held = false;

addEventListener("pointerdown", (press) => {
  held = false;
  clearTimeout(holding);
  const button = closestTo(press, BUTTON);
  if (!button) return;
  button.classList.add("tried");
  holding = setTimeout(() => {
    held = true;
    button.parentElement?.setAttribute("open", "");
  }, HOLD_MS);
});

for (const end of ["pointerup", "pointercancel"]) {
  addEventListener(end, () => clearTimeout(holding));
}

addEventListener("animationend", (event) => closestTo(event, ".tried")?.classList.remove("tried"));

// A click whose `detail` is 0 comes from a keyboard or a screen reader, and needs no long press.
addEventListener("click", (click) => {
  if (click.detail > 0 && (held || closestTo(click, BUTTON))) click.preventDefault();
});

addEventListener("contextmenu", (event) => {
  if (!closestTo(event, "nav, .lobby, .prompt")) event.preventDefault();
});

// Closing the menu also closes the grown-ups' section inside it.
find(".locked .menu")?.addEventListener("toggle", () => {
  find(".menu:not([open]) details")?.removeAttribute("open");
});
