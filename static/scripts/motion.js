// Does the little for the board's motion that styles cannot.
import { onHtmx } from "./page.js";

/**
 * Removes the face of a card that has been hidden, as soon as it has turned out of sight.
 * @param {Element} front
 */
async function forgetFace(front) {
  await Promise.allSettled(front.getAnimations().map(({ finished }) => finished));
  if (front.matches(".is-hidden > *")) front.replaceChildren();
}

onHtmx("after:swap", () => {
  document.querySelectorAll(".is-hidden > .front-side:not(:empty)").forEach(forgetFace);
});
