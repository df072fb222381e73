// Shows the picture or the sound that has been chosen for a side, and lets it be taken off again.
import { find, within } from "./page.js";

/** @param {HTMLElement} attachment */
function showChosen(attachment) {
  const file = /** @type {HTMLInputElement} */ (find("input", attachment)).files?.[0];
  const chosen = /** @type {HTMLElement} */ (find(".chosen", attachment));
  const preview = /** @type {HTMLImageElement} */ (find("img, audio", chosen));
  URL.revokeObjectURL(preview.src);
  if (file) preview.src = URL.createObjectURL(file);
  else preview.removeAttribute("src");
  // A browser that cannot draw the file, such as a HEIC, shows its name.
  preview.alt = file?.name ?? "";
  chosen.hidden = !file;
}

addEventListener("change", (event) => {
  const attachment = within(event, ".attachment");
  if (attachment) showChosen(attachment);
});

addEventListener("click", (press) => {
  const attachment = within(press, "[data-detach]") && within(press, ".attachment");
  if (!attachment) return;
  const input = /** @type {HTMLInputElement} */ (find("input", attachment));
  input.value = "";
  input.focus();
  showChosen(attachment);
});
