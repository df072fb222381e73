// Plays typed places one after another, and holds one that is typed in a pause until it ends.
import { closestTo, dataOf, find, onHtmx } from "./page.js";

/** @type {{ place: string, seat?: string }[]} */
const typed = [];
let sending = false;

addEventListener("submit", (event) => {
  const field = placeField();
  if (!field || !closestTo(event, "#typing")) return;
  event.preventDefault();
  // The first half of a double press has emptied the field.
  if (field.value === "") return;
  typed.push({ place: field.value, seat: dataOf("#board").active });
  field.value = "";
  sendNext();
});

onHtmx("after:swap", sendNext);

async function sendNext() {
  /** @type {HTMLFormElement | null} */
  const form = find("#typing");
  const { phase, active } = dataOf("#board");
  const mustWait = phase === "pause" && form?.turn?.value === "0";
  if (!form || sending || typed.length === 0 || mustWait) return;
  // What was typed in one player's turn is never played for the next.
  if (typed[0].seat !== active) return giveBack();
  const picks = form.since.value;
  sending = true;
  await htmx.ajax("POST", form.action, { source: form, values: { at: typed[0].place } });
  sending = false;
  if (form.since.value === picks) return giveBack();
  typed.shift();
  sendNext();
}

function giveBack() {
  const [{ place }] = typed.splice(0);
  const field = placeField();
  if (field?.value !== "") return;
  field.value = place;
  field.select();
}

/** @returns {HTMLInputElement | null} */
function placeField() {
  return find("#at");
}
