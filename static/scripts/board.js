// Keeps the newest board on screen, in whatever order answers and events arrive.
import { dataOf, find, LIVE_VIEW, liveView, notify, onHtmx, onWaking, STREAM } from "./page.js";

let sent = 0;
let shown = 0;
let asking = Promise.resolve();

/** Asks for the board as it now stands, after any such request that is still on its way. */
export function catchUp() {
  asking = asking.then(() => {
    const { address } = dataOf(LIVE_VIEW);
    if (address) return htmx.ajax("GET", address, { source: liveView() });
  });
}

/**
 * Returns the stamp of the board that a swap brings, if it brings one.
 * @param {CustomEvent<HtmxDetail>} swap
 */
export function stampIn({ detail }) {
  const game = find(LIVE_VIEW, detail.tasks?.[0]?.fragment ?? new DocumentFragment());
  return game ? Number(game.dataset.stamp ?? 0) : undefined;
}

onHtmx("config:request", (ctx) => {
  if (!ctx.sourceElement?.matches(STREAM)) ctx.serial = ++sent;
});

onHtmx("before:swap", ({ serial = 0, request }, event) => {
  const stamp = stampIn(event);
  if (stamp === undefined) return;
  const progress = stamp - Number(dataOf(LIVE_VIEW).stamp ?? 0);
  // A notice from the server, which is a `<p>`, stays until a later action succeeds.
  if (progress > 0 || request?.method === "POST" || !find("#notice p")) notify();
  // If both show the same moment, keep the later request's, which has the newest status message.
  if (progress < 0 || (progress === 0 && serial <= shown)) event.preventDefault();
  else shown = Math.max(shown, serial);
});

onWaking(() => find(STREAM) || catchUp());

// The address may hold a message, which a reload must not bring back.
if (location.search.includes("ignored=")) history.replaceState(null, "", dataOf(LIVE_VIEW).address);
