// Counts every step through the planes or a replay, also those made before the last is drawn.
import { catchUp } from "./board.js";
import { closestTo, dataOf, find, findAll, onHtmx, pressByHand } from "./page.js";

const CARD = "form [data-card]";

/** @type {number | undefined} The step that the player has chosen and does not see yet. */
let wanted;
let chosenAt = 0;

onHtmx("config:request", ({ sourceElement, request, serial = 0 }) => {
  const { steps = "" } = dataOf("[data-steps]");
  if (sourceElement instanceof HTMLAnchorElement && sourceElement.closest("[data-steps], .tray")) {
    choose(sourceElement);
    chosenAt = serial;
  }
  if (wanted !== undefined) request?.body.set(steps, String(wanted));
});

// The response to an earlier step would show a place that the player has already left.
onHtmx("before:swap", ({ serial }, event) => {
  const outdated = serial === undefined ? wanted !== undefined : serial < chosenAt;
  if (!outdated) return;
  event.preventDefault();
  catchUp();
});

onHtmx("after:swap", () => {
  if (Number(dataOf("[data-steps]").at) === wanted) wanted = undefined;
});

// A press ends a slide at once. It counts for the card that then lies under the pointer, or else for
// the card that has slid away from under it.
addEventListener("pointerdown", (down) => {
  const slides = findAll(".tray").flatMap((tray) => tray.getAnimations());
  slides.forEach((slide) => slide.finish());
  const under = document.elementFromPoint(down.clientX, down.clientY)?.closest(CARD);
  const card = under ?? closestTo(down, CARD);
  if (!card || under === down.target || down.pointerType === "touch") return;
  addEventListener("pointerup", (up) => (!under || up.target === card) && pressByHand(card, up), {
    once: true,
  });
});

/** @param {HTMLAnchorElement} link */
function choose(link) {
  const { steps = "", at, first, last } = dataOf("[data-steps]");
  const address = new URL(link.href);
  const { by } = link.dataset;
  const step = by ? (wanted ?? Number(at)) + Number(by) : Number(address.searchParams.get(steps));
  wanted = Math.min(Math.max(step, Number(first)), Number(last));
  address.searchParams.set(steps, String(wanted));
  history.replaceState(history.state, "", address);
  if (steps === "plane") aimCardsAt(wanted);
}

/** @param {number} plane */
function aimCardsAt(plane) {
  const cards = find("#board")?.querySelectorAll("[data-card]") ?? [];
  cards.forEach((card, slot) => card.setAttribute("value", `${(plane - 1) * cards.length + slot}`));
}
