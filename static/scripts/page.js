// What every other module needs of the page.

/** The time within which a second press may be part of the first. */
export const DOUBLE_PRESS_MS = 500;

/** The part of a page that server events replace: a board, or a class's race. */
export const LIVE_VIEW = "#game, #race";

/** The element inside it that holds its event stream, if it has one. */
export const STREAM = ".stream";

/** Returns the selector of whichever of those this page has. */
export function liveView() {
  return `#${find(LIVE_VIEW)?.id}`;
}

/**
 * Returns the first element that a selector matches.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [parent]
 * @returns {T | null}
 */
export function find(selector, parent = document) {
  return parent.querySelector(selector);
}

/**
 * Returns all the elements that a selector matches.
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function findAll(selector) {
  return Array.from(document.querySelectorAll(selector));
}

/**
 * Returns the `data-` attributes of an element, which are empty if it is missing.
 * @param {string} selector
 * @returns {DOMStringMap}
 */
export function dataOf(selector) {
  return find(selector)?.dataset ?? {};
}

/**
 * Returns the element that an event happened in, if a selector matches it or one round it.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {Event} event
 * @param {string} selector
 * @returns {T | null}
 */
export function closestTo({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Clicks a control on behalf of a person whose press the browser would not count.
 * @param {Element} control
 * @param {{ clientX: number, clientY: number }} spot
 */
export function pressByHand(control, { clientX, clientY }) {
  const press = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  control.dispatchEvent(new MouseEvent("click", press));
}

/**
 * Tells a person's press, which `pressByHand` may have sent, from a script's call of `click()`.
 * @param {MouseEvent} click
 */
export function isByHand({ isTrusted, detail }) {
  return isTrusted || detail > 0;
}

/**
 * Listens for one of htmx's events.
 * @param {string} name
 * @param {(ctx: HtmxContext, event: CustomEvent<HtmxDetail>) => void} listener
 */
export function onHtmx(name, listener) {
  addEventListener(`htmx:${name}`, (event) => {
    const ours = /** @type {CustomEvent<HtmxDetail>} */ (event);
    listener(ours.detail.ctx, ours);
  });
}

/**
 * Calls back when the result of a game comes into view, some moments after its last move.
 * @param {() => void} listener
 */
export function onResultShown(listener) {
  addEventListener("animationend", (event) => event.animationName === "await-result" && listener());
}

/**
 * Calls back whenever the device may have been asleep or offline, until `signal` is aborted.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onWaking(listener, signal) {
  addEventListener("online", listener, { signal });
  addEventListener("pageshow", (event) => event.persisted && listener(), { signal });
  addEventListener("visibilitychange", () => document.hidden || listener(), { signal });
}

/**
 * Tells an answer of the app from a proxy's error page or a network's sign-in page.
 * @param {Response} response
 */
export function isOurs(response) {
  return response.headers.has("X-Flipside");
}

/**
 * Shows one of the messages that `#notice` has as `data-` attributes. With no name, clears the
 * notice.
 * @param {"offline" | "unsent"} [name]
 */
export function notify(name) {
  const notice = find("#notice");
  const text = name ? notice?.dataset[name] ?? "" : "";
  if (notice && notice.textContent !== text) notice.textContent = text;
}
