// Keeps the clock of a game running between the boards that the server sends.
import { find, onHtmx } from "./page.js";

const BEAT_MS = 250;

let drawnAt = performance.now();
let drawn = find("#stopwatch")?.dataset.elapsed;

/** @param {number} milliseconds */
function written(milliseconds) {
  const [hours, minutes, seconds] = new Date(milliseconds + 500).toISOString().slice(11, 19).split(
    ":",
  );
  return Number(hours) ? `${Number(hours)}:${minutes}:${seconds}` : `${Number(minutes)}:${seconds}`;
}

function show() {
  const clock = find("#stopwatch");
  const elapsed = clock?.dataset.elapsed;
  if (elapsed !== drawn) [drawn, drawnAt] = [elapsed, performance.now()];
  if (clock && elapsed) clock.textContent = written(Number(elapsed) + performance.now() - drawnAt);
}

onHtmx("after:swap", show);
setInterval(show, BEAT_MS);
