// Lists what a switch can reach just now, in the order in which it is scanned.
import { dataOf, find, findAll } from "./page.js";

// More cards than this are scanned by rows.
const MAX_IN_ONE_RUN = 8;

const PICKABLE = "#board :is([data-state=hidden], [data-state=open])";
const IN_PLAY = "#start, #continue, .stack a:not([aria-current]), .lobby :is(#open, #sit button)";
const AT_HOME = ".next-step, :is(.hero, .modes, .family) button, :is(.way-tiles, .audiences) a";
const ELSEWHERE = `main .primary, :is(.family, .pick-cards) button,
  .ways-to-play :is([href$=journey], [href$=daily])`;

/**
 * Returns the stops of a scan, each one control or a row of cards. Away from the home page and a
 * board in play, the last stop leads home, so that no page is a dead end.
 * @returns {HTMLElement[][]}
 */
export function stops() {
  if (find(".home")) return each(AT_HOME);
  const home = each(".brand");
  if (find(".replay")) return [...each(".steps :is(#next, #previous)"), ...home];
  if (find(".ending")) {
    const onward = each(".ending .actions :is(a, button), .step-up");
    // While the finished board is shown before the result, the scan has no stops that leave the
    // page.
    return onward.length > 0 ? [...onward, ...home] : [];
  }
  if (find("#break")) return [...each("#break button"), ...home];
  if (!find("#game")) return [...each(ELSEWHERE), ...home];
  const cards = takesPicks() ? findAll(PICKABLE) : [];
  const picks = cards.length > MAX_IN_ONE_RUN ? inRows(cards) : cards.map((card) => [card]);
  return [...picks, ...each(IN_PLAY)];
}

// A board that takes no picks has turn 0. In a pause, Continue is the only useful stop.
function takesPicks() {
  return dataOf("#board").phase !== "pause" && !find('#board [name=turn][value="0"]');
}

/** @param {HTMLElement[]} cards */
function inRows(cards) {
  const tops = [...new Set(cards.map((card) => card.offsetTop))];
  return tops.map((top) => cards.filter((card) => card.offsetTop === top));
}

/**
 * Makes a stop of each control that a selector matches, if it can be seen.
 * @param {string} selector
 */
function each(selector) {
  return findAll(selector)
    .filter((control) => control.offsetWidth && getComputedStyle(control).visibility === "visible")
    .map((control) => [control]);
}
