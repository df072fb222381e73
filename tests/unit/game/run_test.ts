import * as fc from "fast-check";
import { deepEqual, equal } from "node:assert/strict";
import { playerView } from "@/features/games/player_view.ts";
import { picksOf } from "@/game/log.ts";
import { pick } from "@/game/play.ts";
import { pickRun } from "@/game/run.ts";
import { dealt, play } from "@/tests/support/drawn.ts";

const BOARD = "A B C D / A B C D";
const RUNS = { seed: 2026, numRuns: 1000 };
const BEGUN = 10_000;

const starts = fc.constantFrom([], [1], [0, 4], [0, 4, 2], [0, 1]);
const presses = fc.array(fc.nat(7), { minLength: 1, maxLength: 10 });
const arrivals = fc.array(
  fc.record({ request: fc.nat(), wait: fc.constantFrom(0, 100, 1000, 5000) }),
  { minLength: 1, maxLength: 20 },
);

/** Returns the request of each press, as a board sends them while none has been answered. */
function requestsOf(game, cards) {
  const { picks: since, pickTurn: turn } = playerView(game, "ann", BEGUN);
  return cards.map((card, at) => ({
    player: "ann",
    card,
    earlier: cards.slice(0, at),
    since,
    turn,
  }));
}

function delivered(game, requests, arrived) {
  let now = BEGUN;
  return arrived.reduce((before, { request, wait }) => {
    return pickRun(before, requests[request % requests.length], now += wait).game;
  }, game);
}

function pressedInOrder(game, cards) {
  return cards.reduce((before, card) => pick(before, { player: "ann", card }, BEGUN).game, game);
}

// Whether the card just picked can be picked again depends on when the press is made.
function isTimeless(game, cards) {
  return cards.every((card, at) => {
    const { phase, open } = playerView(pressedInOrder(game, cards.slice(0, at)), "ann", BEGUN);
    return phase !== "pause" || open[1].card !== card || cards[at - 1] === card;
  });
}

for (const quick of [false, true]) {
  const name = "however a run's requests are reordered, repeated or lost, its picks count once";
  Deno.test(`${name} and in order (quick play ${quick ? "on" : "off"})`, () => {
    const property = fc.property(starts, presses, arrivals, (start, cards, arrived) => {
      const game = play(dealt(BOARD, { quick }), ...start);
      fc.pre(!quick || isTimeless(game, cards));
      const furthest = Math.max(...arrived.map(({ request }) => request % cards.length));
      deepEqual(
        picksOf(delivered(game, requestsOf(game, cards), arrived)),
        picksOf(pressedInOrder(game, cards.slice(0, furthest + 1))),
      );
    });
    return fc.assert(property, RUNS);
  });
}

Deno.test("a double tap that arrives after the pause does not open the next turn", () => {
  const game = dealt(BOARD, { quick: true });
  const arrived = [{ request: 1, wait: 0 }, { request: 2, wait: 1000 }];
  deepEqual(picksOf(delivered(game, requestsOf(game, [0, 1, 1]), arrived)), [0, 1]);
});

Deno.test("a run is stale once a card that it does not name has been picked", () => {
  const game = dealt(BOARD, { quick: true });
  const outcome = pickRun(play(game, 5), requestsOf(game, [0, 1])[1], BEGUN);
  equal(outcome.ignored, "stale");
  deepEqual(picksOf(outcome.game), [5]);
});
