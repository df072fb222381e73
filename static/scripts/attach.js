// Shows the picture or the sound that has been chosen for a side, and lets it be taken off again.
import { closestTo, find, onHtmx } from "./page.js";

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

/** @param {ParentNode} [parent] */
function attachmentsIn(parent) {
  return /** @type {HTMLElement[]} */ ([...parent?.querySelectorAll(".attachment") ?? []]);
}

addEventListener("change", (event) => {
  const attachment = closestTo(event, ".attachment");
  if (attachment) showChosen(attachment);
});

addEventListener("click", (press) => {
  const attachment = closestTo(press, "[data-detach]") && closestTo(press, ".attachment");
  if (!attachment) return;
  const input = /** @type {HTMLInputElement} */ (find("input", attachment));
  input.value = "";
  input.focus();
  showChosen(attachment);
});

// A file that was chosen while the form was on its way belongs to the next pair.
onHtmx("after:request", ({ response, request, sourceElement }) => {
  if (response?.status !== 200) return;
  for (const attachment of attachmentsIn(sourceElement)) {
    const input = /** @type {HTMLInputElement} */ (find("input", attachment));
    const sent = /** @type {File | undefined} */ (request?.body.get(input.name));
    const held = input.files?.[0];
    if (sent?.name === held?.name && sent?.size === held?.size) input.value = "";
  }
});

// Chromium draws no controls on a player that a swap has moved, so a new one takes its place.
onHtmx("after:swap", () => {
  for (const player of document.querySelectorAll(".chosen audio")) {
    player.replaceWith(player.cloneNode());
  }
  attachmentsIn(document).forEach(showChosen);
});

// The Back button refills a file field without a change event.
addEventListener("pageshow", () => attachmentsIn(document).forEach(showChosen));
