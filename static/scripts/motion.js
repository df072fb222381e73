// Does what the styles cannot do for the board's motion: it measures the way from a found pair to
// its pile, and removes a hidden card's face once that has turned away.
import { closestTo, dataOf, find, findAll, onHtmx } from "./page.js";

// The custom properties that a face inherits from the board. Its flying copy is outside the board,
// and needs its own.
const MEASURES = ["--size", "--rim", "--face-width", "--face-height", "--shared"];

/** @type {HTMLElement[]} */
let unmatched = [];

// A paused board has no found pairs in it, so they must not count as newly found on resuming.
onHtmx("before:swap", () => {
  unmatched = "paused" in dataOf("#board") ? [] : findAll(".card:not(.is-matched)");
});

onHtmx("after:swap", () => {
  findAll(".is-hidden > .front-side:not(:empty)").forEach(forgetFace);
  unmatched.filter((card) => card.matches(".is-matched")).forEach(sendToPile);
});

addEventListener("animationend", (event) => closestTo(event, ".flight")?.remove());

/** @param {HTMLElement} front */
async function forgetFace(front) {
  await Promise.allSettled(front.getAnimations().map(({ finished }) => finished));
  if (front.matches(".is-hidden > *")) front.replaceChildren();
}

/** @param {HTMLElement} card */
function sendToPile(card) {
  const [face, pile, flights] = [find(".face", card), find(".pile .newest"), find("#flights")];
  if (!face || !pile?.offsetWidth || !flights?.offsetWidth) return;
  const [from, to] = [card.getBoundingClientRect(), pile.getBoundingClientRect()];
  const copy = Object.assign(document.createElement("span"), { className: "flight front-side" });
  const board = getComputedStyle(card);
  for (const name of MEASURES) copy.style.setProperty(name, board.getPropertyValue(name));
  Object.assign(copy.style, { width: board.width, height: board.height });
  copy.style.setProperty("--from", placing(card, from));
  copy.style.setProperty("--to", placing(card, to));
  copy.append(face.cloneNode(true));
  flights.append(copy);
}

/**
 * Returns the transform that gives a card's copy the centre and the area of a rectangle in the
 * viewport.
 * @param {HTMLElement} card
 * @param {DOMRect} box
 */
function placing({ offsetWidth, offsetHeight }, { x, y, width, height }) {
  const middle = `${x + (width - offsetWidth) / 2}px, ${y + (height - offsetHeight) / 2}px`;
  return `translate(${middle}) scale(${Math.sqrt(width * height / (offsetWidth * offsetHeight))})`;
}
