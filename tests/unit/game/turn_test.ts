import { deepEqual, equal } from "node:assert/strict";
import { resign } from "@/game/leaving.ts";
import { pick, proceed } from "@/game/play.ts";
import { resultOf } from "@/game/result.ts";
import { finalTable, logged, tableAt } from "@/game/table.ts";
import { dealt, drawn, play } from "@/tests/support/drawn.ts";

const ann = (card, turn) => ({ player: "ann", card, turn });
const result = (game) => resultOf(game, finalTable(game));

Deno.test("a first card stays up for as long as the player likes", () => {
  equal(drawn(play(dealt("A B / B A"), 0), { after: 1e9 }), "A . / . .");
});

Deno.test("a miss turns back after the pause", () => {
  const game = play(dealt("A B / B A"), 0, 1);
  equal(drawn(game, { after: 999 }), "A B / . .");
  equal(drawn(game, { after: 1000 }), ". . / . .");
});

Deno.test("a pair is marked after the pause, not before", () => {
  const game = play(dealt("A B / B A"), 0, 3);
  equal(drawn(game, { after: 999 }), "A . / . A");
  equal(drawn(game, { after: 1000 }), "a . / . a");
});

Deno.test("a pair earns another turn, and a miss passes it on", () => {
  const game = dealt("A B C / C B A", { players: 3 });
  equal(finalTable(play(game, 0, 5)).active, 0);
  equal(finalTable(play(game, 0, 1)).active, 1);
  equal(finalTable(play(game, 0, 1, 0, 1, 0, 1)).active, 0);
});

Deno.test("an ignored pick says why, and returns the very same game", () => {
  const game = play(dealt("A B C / C B A"), 0, 5, 1);
  const wishes = [ann(0), ann(1), ann(2, 1), { player: "ben", card: 2 }];
  const outcomes = wishes.map((request) => pick(game, request, 1000));
  deepEqual(outcomes.map(({ ignored }) => ignored), ["matched", "same", "stale", "not-your-turn"]);
  for (const outcome of outcomes) equal(outcome.game, game);
});

Deno.test("with quick play a pick ends the pause and opens the next turn", () => {
  const { game } = pick(play(dealt("A B / B A", { quick: true }), 0, 1), ann(2, 2), 10);
  equal(drawn(game), ". . / B .");
  equal(tableAt(game, 10).turn, 2);
});

Deno.test("with quick play a repeat of the last pick, or a card of the new pair, is ignored", () => {
  const game = play(dealt("A B / B A", { quick: true }), 0, 3);
  equal(pick(game, ann(3), 10).ignored, "same");
  equal(pick(game, ann(0), 10).ignored, "matched");
  equal(pick(game, ann(1, 1), 10).ignored, "stale");
});

Deno.test("quick play opens no turn past the limit", () => {
  const game = play(dealt("A B / B A", { quick: true, turns: 1 }), 0, 1);
  equal(pick(game, ann(2), 10).ignored, "pause");
});

Deno.test("a manual pause lasts until Continue", () => {
  const game = play(dealt("A B / B A", { pause: "manual" }), 0, 1);
  equal(drawn(game, { after: 1e9 }), "A B / . .");
  equal(drawn(proceed(game, "ann", 5).game), ". . / . .");
});

Deno.test("the last pair on the last turn wins, and one turn fewer loses", () => {
  equal(result(play(dealt("A B / B A", { turns: 3 }), 0, 1, 0, 3, 1, 2)).ending, "won");
  equal(result(play(dealt("A B / B A", { turns: 2 }), 0, 1, 0, 3)).ending, "lost");
});

Deno.test("the most pairs wins, and equal best scores tie", () => {
  const game = dealt("A A B B / C C D D", { players: 2 });
  deepEqual(result(play(game, 0, 1, 2, 4, 2, 3, 4, 5, 6, 7)).winners, [1]);
  const tied = result(play(game, 0, 1, 2, 3, 4, 6, 4, 5, 6, 7));
  deepEqual([tied.ending, tied.winners], ["tie", [0, 1]]);
});

Deno.test("the score is 100 a pair and 25 a match of the best run, less 10 a miss", () => {
  const [tally] = result(play(dealt("A A B / B C C"), 0, 1, 2, 4, 2, 3, 4, 5)).tallies;
  deepEqual([tally.turns, tally.run, tally.score], [4, 2, 300 + 50 - 10]);
});

Deno.test("a game ends as it stands after 6,000 picks", () => {
  const log = Array.from({ length: 6000 }, (_, at) => [at % 2, 1000]).flat();
  equal(finalTable({ ...dealt("A B / B A"), log: log.slice(0, -4) }).phase, "first");
  equal(result({ ...dealt("A B / B A"), log }).ending, "lost");
  equal(finalTable({ ...dealt("A B / B A"), log }).phase, "over");
});

Deno.test("giving up in the last pause does not undo a win", () => {
  const game = play(dealt("A A / B B", { pause: "manual", quick: true }), 0, 1, 2, 3);
  equal(result(resign(game, "ann", 9000).game).ending, "won");
});

Deno.test("a move from an instance whose clock is behind is not dated before the last", () => {
  deepEqual(logged(logged(dealt("A B / B A"), 0, 500), 1, 400).log, [0, 500, 1, 0]);
});
