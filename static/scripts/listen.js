// Plays a sound in a deck's list in place, where without script its link opens it.
import { closestTo } from "./page.js";

const player = new Audio();

addEventListener("click", (press) => {
  /** @type {HTMLAnchorElement | null} */
  const link = closestTo(press, "a.listen");
  if (!link) return;
  press.preventDefault();
  player.src = link.href;
  player.play().catch(() => {});
});
