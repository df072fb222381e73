// Sends each pick at once. Picks that are still unanswered go along with it, so that the server
// can take them in the order in which they were made, and each only once.
import { stampIn } from "./board.js";
import { closestTo, dataOf, find, onHtmx } from "./page.js";

const LONGEST_RUN = 50;

/** @type {{ turn: unknown, since: string, cards: string[], waiting: Element[] } | undefined} */
let run;

// An answer may go undrawn, as after a change of plane, and the board then lags behind the run.
let answeredStamp = 0;

addEventListener("click", (event) => {
  /** @type {HTMLButtonElement | null} */
  const card = closestTo(event, "form [data-card]");
  if (!card?.form) return;
  event.preventDefault();
  const fields = new FormData(card.form);
  const [turn, since] = [fields.get("turn"), String(fields.get("since"))];
  const ahead = run?.waiting.length || answeredStamp > Number(dataOf("#game").stamp);
  if (!run || !ahead || run.turn !== turn) run = { turn, since, cards: [], waiting: [] };
  if (run.cards.length === LONGEST_RUN) return;
  const values = { since: run.since, earlier: run.cards.join() };
  run.cards.push(card.value);
  run.waiting.push(card);
  showPressed();
  htmx.ajax("POST", card.form.action, { source: card, values });
});

onHtmx("before:swap", ({ sourceElement }, event) => {
  if (sourceElement?.matches("[data-card]")) answeredStamp = stampIn(event) ?? answeredStamp;
});

onHtmx("finally:request", ({ sourceElement }) => {
  const at = sourceElement && run ? run.waiting.indexOf(sourceElement) : -1;
  if (at >= 0) run?.waiting.splice(at, 1);
  showPressed();
});

onHtmx("after:swap", showPressed);

function showPressed() {
  for (
    const card of find("#board")?.querySelectorAll("[data-state=hidden], [data-state=open]") ?? []
  ) {
    card.classList.toggle("pressed", run?.waiting.includes(card) ?? false);
  }
}
