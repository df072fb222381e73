// Sends the set-up's presses one after another, so that each builds on the answer to the last.
import { find, onHtmx } from "./page.js";

/** @type {{ id: string, type: string }[]} */
const waiting = [];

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
  const pressed = ctx.sourceElement?.id;
  if (pressed?.startsWith("remove:")) find('[id="add:players"]')?.focus();
  // A new seat pushes the button down, and the next one would lie under the dock.
  if (pressed?.startsWith("add:")) ctx.sourceElement?.scrollIntoView({ block: "nearest" });
  if (pressed === "link:toggle") find("#link")?.scrollIntoView({ block: "center" });
  setTimeout(sendNext);
});

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  waiting.length = 0;
  sending = undefined;
});

/** @param {HtmxContext} ctx */
function send(ctx) {
  sending = ctx;
  if (ctx.request) putNamesInSeatOrder(ctx.request.body);
  // A typed number counts once, or it would undo every later press.
  for (const field of document.querySelectorAll("input")) {
    if (field.name.startsWith("any-")) field.value = "";
  }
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
