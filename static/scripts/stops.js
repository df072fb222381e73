// Lists what a switch can reach just now, in the order in which it is scanned.
import { dataOf, find } from "./page.js";

// More cards than this are scanned by rows.
const MOST_IN_ONE_RUN = 8;

const PICKABLE = "#board :is([data-state=hidden], [data-state=open])";
const IN_PLAY = "#start, #continue, .stack a:not([aria-current]), .lobby :is(#open, #sit button)";
const AT_THE_END = ".ending .actions :is(a, button)";
const ELSEWHERE = ".resume a, :is(.hero, .modes, .family, .invitation) button";

/**
 * Returns the stops of a scan, each one control or a row of cards.
 * @returns {HTMLElement[][]}
 */
export function stops() {
  if (!find("#game")) return alone(all(ELSEWHERE));
  if (find(".ending")) return alone([...all(AT_THE_END), ...all(".brand")]);
  const cards = takesPicks() ? all(PICKABLE) : [];
  return [...cards.length > MOST_IN_ONE_RUN ? inRows(cards) : alone(cards), ...alone(all(IN_PLAY))];
}

// A board that takes no pick names turn 0, and in a pause Continue is the only sensible choice.
function takesPicks() {
  return dataOf("#board").phase !== "pause" && !find('#board [name=turn][value="0"]');
}

/** @param {HTMLElement[]} cards */
function inRows(cards) {
  const tops = [...new Set(cards.map((card) => card.offsetTop))];
  return tops.map((top) => cards.filter((card) => card.offsetTop === top));
}

/** @param {HTMLElement[]} controls */
function alone(controls) {
  return controls.map((control) => [control]);
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(selector) {
  return Array.from(document.querySelectorAll(selector));
}
