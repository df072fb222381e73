// Copies a link or a result at the press of its button.
import { closestTo, find } from "./page.js";

addEventListener("click", (event) => {
  const button = closestTo(event, "[data-copied]");
  const text = button?.parentElement && find("code", button.parentElement);
  if (!button || !text) return;
  getSelection()?.selectAllChildren(text);
  // The newer navigator.clipboard is missing over plain HTTP, as on a home network.
  if (document.execCommand("copy")) button.textContent = button.dataset.copied ?? "";
});
