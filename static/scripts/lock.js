// Keeps a small child in the game: the menu and a room's players open only if their button is held.
import { find, within } from "./page.js";

const HOLD_MS = 1000;
const BUTTON = ":is(.menu, .seating):not([open]) > summary";

/** @type {ReturnType<typeof setTimeout> | undefined} */
let holding;
let held = false;

addEventListener("pointerdown", (press) => {
  held = false;
  clearTimeout(holding);
  const button = within(press, BUTTON);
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

addEventListener("animationend", (event) => within(event, ".tried")?.classList.remove("tried"));

// A click with no count comes from a keyboard or a screen reader, and needs no holding.
addEventListener("click", (click) => {
  if (click.detail > 0 && (held || within(click, BUTTON))) click.preventDefault();
});

addEventListener("contextmenu", (event) => {
  if (!within(event, "nav, .lobby, .prompt")) event.preventDefault();
});

// The next grown-up finds the fold shut again.
find(".locked .menu")?.addEventListener("toggle", () => {
  find(".menu:not([open]) details")?.removeAttribute("open");
});
