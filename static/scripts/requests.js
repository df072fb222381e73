// Retries a board's requests until the app responds. Each is safe to send twice.
import { find, isOurs, notify, onHtmx, onWaking } from "./page.js";

// The server holds a tick for 2 seconds at most.
const WATCHDOG_MS = 6000;
const PAUSES_MS = [300, 700, 1500, 2500];

/**
 * Waits before another try, longer after each failure, or until the device wakes.
 * @param {number} failures
 * @returns {Promise<void>}
 */
function backOff(failures) {
  const over = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]);
    onWaking(() => resolve(undefined), over.signal);
  }).then(() => over.abort());
}

/**
 * Tries a request once, and returns the app's answer if it comes in time, and whole unless it is a stream.
 * @param {string} address
 * @param {RequestInit} request
 * @returns {Promise<Response | undefined>}
 */
async function attempt(address, request) {
  const watchdog = new AbortController();
  const timer = setTimeout(() => watchdog.abort(), WATCHDOG_MS);
  try {
    const response = await fetch(address, { ...request, signal: watchdog.signal });
    if (!isOurs(response)) return;
    const isStream = response.headers.get("Content-Type") === "text/event-stream";
    return isStream ? response : new Response(await response.text(), response);
  } catch {
    // Whatever the cause, there is no answer.
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} address
 * @param {RequestInit} request
 */
async function untilAnswered(address, request) {
  for (let failures = 0;; failures++) {
    const answer = await attempt(address, request);
    if (request.signal?.aborted) throw new DOMException("Replaced", "AbortError");
    if (answer) return facesLoaded.then(() => answer);
    notify("offline");
    await backOff(failures);
  }
}

// A board with no face showing is rendered before its picture sheet has loaded, and loads it here.
async function loadFaces() {
  for (let failures = 0;; failures++) {
    /** @type {HTMLLinkElement | null} */
    const link = find("#faces");
    if (!link || hasRules(link.sheet)) return;
    const sheet = Object.assign(document.createElement("link"), { id: "faces", rel: "stylesheet" });
    const { type } = await new Promise((resolve) => {
      link.replaceWith(
        Object.assign(sheet, { href: link.href, onload: resolve, onerror: resolve }),
      );
      setTimeout(resolve, WATCHDOG_MS * 2 ** failures, new Event("timeout"));
    });
    if (type === "load") return failures > 0 ? notify() : undefined;
    notify("offline");
    await backOff(failures);
  }
}

/**
 * @param {CSSStyleSheet | null} sheet
 * @returns {boolean}
 */
function hasRules(sheet) {
  try {
    const rules = [...sheet?.cssRules ?? []];
    const isWhole = rules.every((rule) =>
      !(rule instanceof CSSImportRule) || hasRules(rule.styleSheet)
    );
    return rules.length > 0 && isWhole;
  } catch {
    // Chromium throws on reading the rules of a stylesheet that failed to load.
    return false;
  }
}

/** Settles once the game's pictures have come, so that no card turns up blank. */
const facesLoaded = loadFaces();

onHtmx("config:request", (ctx) => {
  if (ctx.request) ctx.request.timeout = 0;
  ctx.fetch = untilAnswered;
});
