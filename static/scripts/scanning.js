// Switch scanning. With one switch the highlight moves by itself. With two, one moves it and the
// other chooses.
import { closestTo, dataOf, find, onHtmx, onResultShown } from "./page.js";
import { isTremor } from "./steady.js";
import { stops } from "./stops.js";

const { switches, scan } = dataOf("html");

/** @type {Record<string, "step" | "choose" | undefined>} */
const KEYS = { " ": switches === "two" ? "step" : "choose", Enter: "choose" };

/** The highlighted stop, and the card in it once its row has been chosen. */
let [stop, card] = [0, -1];
let moment = momentNow();
let isTabbing = false;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

function momentNow() {
  const { turn, phase, plane, paused } = dataOf("#board");
  // While stepping through a replay, the highlight stays where it is.
  return find(".replay") ? "" : `${turn} ${phase} ${plane} ${paused}`;
}

function lit() {
  const row = stops()[stop] ?? [];
  return card < 0 ? row : row.slice(card, card + 1);
}

function light() {
  const now = lit();
  for (const old of document.querySelectorAll("[data-lit]")) old.removeAttribute("data-lit");
  for (const control of now) control.dataset.lit = now.length > 1 ? "row" : "one";
  return now;
}

/**
 * Moves the highlight and the focus, and restarts the scan timer.
 * @param {number} toStop
 * @param {number} [toCard]
 */
function moveTo(toStop, toCard = -1) {
  [stop, card] = [toStop, toCard];
  const [first] = light();
  // The focus is left alone while someone is typing a name, using the menu or moving by Tab.
  if (!isTabbing && !document.activeElement?.closest("input, select, .menu[open]")) first?.focus();
  clearTimeout(timer);
  if (scan) timer = setTimeout(step, Number(scan) * 1000);
}

// After a row's last card the whole row is highlighted again, so that a wrong row can be left.
function step() {
  const all = stops();
  if (card < 0) moveTo((stop + 1) % Math.max(1, all.length));
  else moveTo(stop, card + 1 < all[stop]?.length ? card + 1 : -1);
}

function choose() {
  const now = lit();
  if (now.length > 1) return moveTo(stop, 0);
  now[0]?.click();
  moveTo(stop, card);
}

/** @param {KeyboardEvent} press */
function jobOf(press) {
  const elsewhere = closestTo(press, "input, select, .menu, details:not(.ending *)");
  if (press.key === "Enter" && hasOwnEnter(press)) return;
  return elsewhere || press.altKey || press.ctrlKey || press.metaKey ? undefined : KEYS[press.key];
}

/**
 * Tells whether the keyboard has focused a control other than the highlighted one.
 * @param {KeyboardEvent} press
 */
function hasOwnEnter(press) {
  const control = closestTo(press, "a, button, summary");
  return control && !control.matches("[data-lit]") && (isTabbing || control.matches("a"));
}

addEventListener("keydown", (press) => {
  const job = jobOf(press);
  isTabbing = press.key === "Tab" || (isTabbing && press.key !== " " && press.key !== "Enter");
  if (!job) return;
  press.preventDefault();
  if (!press.repeat && !isTremor(press, job)) ({ step, choose })[job]();
});

// Firefox clicks a button on Space's keyup, even if the keydown was prevented.
addEventListener("keyup", (press) => jobOf(press) && press.preventDefault());

onHtmx("after:swap", () => {
  if (moment === momentNow() && lit().length > 0) return light();
  moment = momentNow();
  moveTo(0);
});

onResultShown(() => moveTo(0));

moveTo(0);
