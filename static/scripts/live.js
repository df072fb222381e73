// Follows a game or a class. The stream is read by hand because neither EventSource nor
// htmx's extension shows the server's heartbeat, and a stream can die without an error.
import { catchUp } from "./board.js";
import { dataOf, isOurs, LIVE_VIEW, liveView, notify, onHtmx, onWaking } from "./page.js";
import { attempt, backOff, facesLoaded } from "./requests.js";

// The server sends something every 10 seconds.
const LONGEST_SILENCE_MS = 14_000;
const POLL_MS = 2000;
const SLOWEST_POLL_MS = 60_000;

// Over HTTP/1.1 a browser has six connections to a host, for all its tabs together.
const MOST_STREAMS = 3;
const tabs = globalThis.BroadcastChannel && new BroadcastChannel("streams");
const thisTab = Math.random();
const newerTabs = new Set();

const nextAtFirst = dataOf(LIVE_VIEW).next;
let quietPolls = 0;
let following = new AbortController();

/** @type {string | undefined} */
let followed;

/** Starts afresh: by a stream if this tab is in use, and otherwise by asking now and then. */
async function follow() {
  following.abort();
  quietPolls = 0;
  const { signal } = following = new AbortController();
  followed = dataOf(LIVE_VIEW).events;
  const streams = !document.hidden && newerTabs.size < MOST_STREAMS;
  await facesLoaded;
  for (let failures = 0; followed && !signal.aborted; failures++) {
    const status = streams ? await stream(followed, signal) : await poll(signal);
    if (signal.aborted) return;
    if (status === 403 || status === 404) return catchUp();
    if (status === 200) failures = 0;
    else notify("offline");
    await (streams ? backOff(failures) : untilNextPoll());
  }
}

// Each wait is about a tenth of the time for which there has been no news.
function untilNextPoll() {
  const wait = Math.min(POLL_MS * 1.1 ** quietPolls++, SLOWEST_POLL_MS);
  return new Promise((resolve) => setTimeout(resolve, wait));
}

function claimStream() {
  newerTabs.clear();
  tabs?.postMessage(thisTab);
  follow();
}

/**
 * Shows a stream's events until it ends or falls silent, and returns the app's status, if any.
 * @param {string} address
 * @param {AbortSignal} stopped
 */
async function stream(address, stopped) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  stopped.addEventListener("abort", hangUp, { signal: connection.signal });
  let watchdog = setTimeout(hangUp, LONGEST_SILENCE_MS / 2);
  try {
    const response = await fetch(address, { signal: connection.signal });
    if (!isOurs(response)) return;
    for await (const event of response.ok ? eventsIn(response) : []) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, LONGEST_SILENCE_MS);
      if (event.startsWith("data: ")) await show(event.replace(/^data: /gm, ""));
    }
    return response.status;
  } catch {
    // Whatever the cause, the stream must be opened again.
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}

/** @param {Response} response */
async function* eventsIn({ body }) {
  const [reader, decoder] = [body?.getReader(), new TextDecoder()];
  let rest = "";
  for (let piece; (piece = await reader?.read()) && !piece.done;) {
    const events = (rest + decoder.decode(piece.value, { stream: true })).split("\n\n");
    rest = events.pop() ?? "";
    yield* events;
  }
}

/** @param {AbortSignal} stopped */
async function poll(stopped) {
  const { address = "", stamp } = dataOf(LIVE_VIEW);
  const answer = await attempt(address, { headers: { "HX-Request": "true" } });
  if (answer?.ok && !stopped.aborted) await show(await answer.text());
  if (dataOf(LIVE_VIEW).stamp !== stamp) quietPolls = 0;
  return answer?.status;
}

/** @param {string} text */
function show(text) {
  return htmx.swap({ text, target: liveView(), swap: "outerMorph" });
}

onHtmx("after:swap", () => {
  const { events, next } = dataOf(LIVE_VIEW);
  // A watcher comes along to a rematch, unless they opened this game to see how it had ended.
  if (next && !nextAtFirst) location.assign(next);
  if (events !== followed) follow();
});

tabs?.addEventListener("message", ({ data }) => {
  if (!newerTabs.has(data) && newerTabs.add(data).size === MOST_STREAMS) follow();
});

onWaking(claimStream);
addEventListener("focus", () => newerTabs.size >= MOST_STREAMS && claimStream());
addEventListener("visibilitychange", () => document.hidden && follow());
addEventListener("pagehide", () => following.abort());
claimStream();
