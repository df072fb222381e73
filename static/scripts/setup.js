// Sends the set-up's presses one after another, so that each builds on the answer to the last.
import { find, onHtmx } from "./page.js";

/** @type {{ id: string, type: string }[]} */
let waiting = [];

/** @type {Map<HTMLInputElement, string>} The typed numbers in the request that is on its way. */
let typed = new Map();

/** @type {HtmxContext | undefined} */
let sending;

onHtmx("config:request", (ctx, event) => {
  const source = ctx.sourceElement;
  if (!source?.closest("#setup")) return;
  if (!sending) return send(ctx);
  event.preventDefault();
  const second = source.id === "setup" && sending.sourceElement === source;
  const type = { FORM: "submit", INPUT: "change" }[source.tagName] ?? "click";
  if (!second) waiting.push({ id: source.id, type });
});

onHtmx("finally:request", (ctx) => {
  // Once Play has been answered the page is on its way out, and nothing may hold it back.
  if (ctx !== sending || ctx.hx?.redirect) return;
  // A typed number counts once, or it would undo every later press. One that was refused stays.
  for (const [field, sent] of typed) if (field.value === sent) field.value = field.defaultValue;
  // Play must not hurry past the news that a number was not taken.
  if (typed.size > 0 && find(".typo")) waiting = waiting.filter(({ type }) => type !== "submit");
  const pressed = ctx.sourceElement?.id;
  if (pressed?.startsWith("remove:")) find('[id="add:players"]')?.focus();
  // A new seat pushes the button down, and the next one would lie under the dock.
  if (pressed?.startsWith("add:")) ctx.sourceElement?.scrollIntoView({ block: "nearest" });
  if (pressed === "link:toggle") find("#link")?.scrollIntoView({ block: "center" });
  setTimeout(sendNext);
});

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  waiting = [];
  sending = undefined;
});

/** @param {HtmxContext} ctx */
function send(ctx) {
  sending = ctx;
  if (ctx.request) putNamesInSeatOrder(ctx.request.body);
  const numbers = [...document.querySelectorAll("input")].filter(({ name, value }) => {
    return name.startsWith("any-") && value;
  });
  typed = new Map(numbers.map((field) => [field, field.value]));
}

/**
 * htmx puts the field that is being typed in first, which would give its name to the first seat.
 * @param {FormData} body
 */
function putNamesInSeatOrder(body) {
  body.delete("seated");
  for (const field of document.querySelectorAll("input")) {
    if (field.name === "seated") body.append("seated", field.value);
  }
}

function sendNext() {
  sending = undefined;
  const next = waiting.shift();
  if (!next) return;
  const source = document.getElementById(next.id);
  if (!source) return sendNext();
  source.dispatchEvent(new MouseEvent(next.type, { cancelable: true }));
}
