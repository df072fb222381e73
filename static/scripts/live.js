// Looks after the event stream that htmx's `hx-sse` holds for a game or a class. A stream can die
// without an error, so the server sends a ping every 10 seconds, and a silent one is opened again.
import { catchUp } from "./board.js";
import { dataOf, find, LIVE_VIEW, notify, onHtmx, onWaking, STREAM } from "./page.js";

const LONGEST_SILENCE_MS = 14_000;

const nextAtFirst = dataOf(LIVE_VIEW).next;
/** @type {HtmxDetail["connection"]} */
let connection;
let watchdog = setTimeout(reconnect, LONGEST_SILENCE_MS);

function resetWatchdog() {
  clearTimeout(watchdog);
  watchdog = setTimeout(reconnect, LONGEST_SILENCE_MS);
}

// `hx-sse` keeps retrying for as long as its element is on the page, so a copy takes its place.
function reconnect() {
  resetWatchdog();
  const stream = find(STREAM);
  if (!stream || document.hidden) return;
  const copy = /** @type {Element} */ (stream.cloneNode());
  stream.replaceWith(copy);
  connection?.reader?.cancel();
  htmx.process(copy);
}

onHtmx("sse:after:connection", (_, { detail }) => connection = detail.connection);
onHtmx("sse:before:message", resetWatchdog);
onWaking(reconnect);

// A browser has six connections to a host for all its tabs, so a hidden tab must not hold one.
onHtmx("sse:before:connection", (_, event) => document.hidden && event.preventDefault());

/**
 * Ends a stream that the server will not serve again, and asks for the view to learn why.
 * @param {number | undefined} status
 */
function endIfRefused(status) {
  if (status !== 403 && status !== 404) return;
  find(STREAM)?.remove();
  catchUp();
}

onHtmx("sse:error", (_, { detail }) => {
  notify("offline");
  endIfRefused(detail.status);
});

onHtmx("finally:request", ({ sourceElement, response }) => {
  if (sourceElement?.matches(STREAM)) endIfRefused(response?.status);
});

// A spectator follows a rematch, unless it had already been called when they opened this game.
onHtmx("after:swap", () => {
  const { next } = dataOf(LIVE_VIEW);
  if (next && !nextAtFirst) location.assign(next);
});
