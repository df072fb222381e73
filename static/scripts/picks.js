// A card posts itself at once. This adds the picks that are still unanswered to its request, so that
// the server can take them in the order in which they were made, and each only once.
// Together they are a run, which `game/run.ts` applies.
import { stampIn } from "./board.js";
import { dataOf, findAll, onHtmx } from "./page.js";

const LONGEST_RUN = 50;

/** @type {{ turn: unknown, since: string, cards: string[], waiting: Element[] } | undefined} */
let run;

// A response may not be swapped in, as after a change of plane. The board on screen is then older
// than the run.
let answeredStamp = 0;

onHtmx("config:request", ({ sourceElement: card, request }, event) => {
  if (!card?.matches("[data-card]") || !request) return;
  const { body } = request;
  const [turn, since] = [body.get("turn"), String(body.get("since"))];
  const ahead = run?.waiting.length || answeredStamp > Number(dataOf("#game").stamp);
  if (!run || !ahead || run.turn !== turn) run = { turn, since, cards: [], waiting: [] };
  if (run.cards.length === LONGEST_RUN) return event.preventDefault();
  body.set("since", run.since);
  body.set("earlier", run.cards.join());
  run.cards.push(String(body.get("card")));
  run.waiting.push(card);
  showPressed();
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
  for (const card of findAll("[data-card]:not([aria-disabled])")) {
    card.classList.toggle("pressed", run?.waiting.includes(card) ?? false);
  }
}
