// Queues the set-up form's requests, so that each is built from the response to the one before.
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
  // Once Play has been answered the browser is navigating, and no further request may be sent.
  if (ctx !== sending || ctx.hx?.redirect) return;
  // A typed number is cleared once it is accepted, or it would override every later button. A
  // refused one stays.
  for (const [field, sent] of typed) if (field.value === sent) field.value = field.defaultValue;
  // A queued Play is dropped if a typed number was refused, so that the player sees the message.
  if (typed.size > 0 && find(".typo")) waiting = waiting.filter(({ type }) => type !== "submit");
  const pressed = ctx.sourceElement?.id;
  if (pressed?.startsWith("remove:")) find('[id="add:players"]')?.focus();
  // A new seat pushes the Add button down, where it could be hidden by the dock.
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
