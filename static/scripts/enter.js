// In a deck of two-sided pairs, Enter in a new pair's front goes on to its empty back.
import { closestTo, find } from "./page.js";

addEventListener("keydown", (key) => {
  if (key.key !== "Enter" || key.isComposing || !closestTo(key, ".two-sided [name=front]")) return;
  const back = /** @type {HTMLInputElement} */ (find(".two-sided [name=back]"));
  if (back.value || find(".two-sided .back .chosen:not([hidden])")) return;
  key.preventDefault();
  back.focus();
});
