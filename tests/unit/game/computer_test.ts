import { deepEqual, equal, ok } from "node:assert/strict";
import { computerPick } from "@/game/computer/computer.ts";
import { knowledgeOf } from "@/game/computer/knowledge.ts";
import { remembered } from "@/game/computer/memory.ts";
import { expectedLead, prefersKnownCard } from "@/game/computer/strategy.ts";
import { movedAt } from "@/game/log.ts";
import { LEVELS } from "@/game/options.ts";
import { finalTable, isDecided } from "@/game/table.ts";
import { tick } from "@/game/tick.ts";
import { contest } from "@/tests/support/contest.ts";
import { dealt, play } from "@/tests/support/drawn.ts";
import { seeded } from "@/tests/support/fakes.ts";

const BOARD = "A B C D / E F G H / H G F E / D C B A";
const knows = (game) => knowledgeOf(game, finalTable(game));
const choices = (game, level) =>
  new Set(Array.from({ length: 80 }, (_, seed) => computerPick(knows(game), level, seeded(seed))));

Deno.test("the starter's expected lead between perfect players who never pass", () => {
  const leads = [[2, -2 / 3], [3, -1 / 5], [4, -4 / 35], [5, -0.155556], [6, 0.186436]];
  const more = [[7, -0.114574], [8, 0.048195], [12, -0.004945], [18, -0.013297]];
  for (const [pairs, lead] of [...leads, ...more]) {
    ok(Math.abs(expectedLead(pairs) - lead) < 1e-6, `${pairs} pairs`);
  }
});

Deno.test("a computer takes a pair that it remembers", () => {
  const game = play(dealt(BOARD), 0, 1, 15, 2);
  deepEqual(choices(game, "perfect"), new Set([0]));
  deepEqual(choices(play(game, 0), "perfect"), new Set([15]));
});

Deno.test("with no pair in mind, a computer opens with a card that it does not remember", () => {
  for (const level of LEVELS) {
    const game = play(dealt(BOARD), 0, 1, 2, 3);
    const known = remembered(knows(game), level).map(({ card }) => card);
    ok([...choices(game, level)].every((card) => !known.includes(card)), level);
  }
});

Deno.test("the perfect player's second card is a known one exactly where that is worth more", () => {
  const held = [2, 4, 6].map((known) => {
    const seen = Array.from({ length: known }, (_, card) => card);
    const turned = [...choices(play(dealt(BOARD), ...seen, 7), "perfect")];
    equal(turned.every((card) => seen.includes(card)), prefersKnownCard(8, known));
    return prefersKnownCard(8, known);
  });
  ok(held.includes(true));
});

Deno.test("easy remembers only the last few cards", () => {
  const known = remembered(knows(play(dealt(BOARD), 0, 1, 2, 3, 4, 5)), "easy");
  deepEqual(known.map(({ card }) => card), [4, 5]);
});

Deno.test("swapping two unseen cards changes none of a computer's choices", () => {
  for (let seed = 0; seed < 120; seed++) {
    const random = seeded(seed);
    let game = dealt(BOARD, { players: 0, computers: 2, level: LEVELS[seed % 4] });
    while (!isDecided(game)) {
      const picked = game.log.filter((_, at) => at % 2 === 0);
      const unseen = [...game.cards.keys()].filter((card) => !picked.includes(card));
      const [one, other] = [0, 1].map(() => unseen[random(unseen.length)] ?? 0);
      const cards = game.cards.with(one, game.cards[other]).with(other, game.cards[one]);
      const luck = random(1e9);
      const next = (deal) =>
        tick({ ...game, cards: deal }, movedAt(game) + 5000, seeded(luck)).game;
      deepEqual(next(cards).log, next(game.cards).log);
      game = next(game.cards);
    }
  }
});

Deno.test("every level finishes a game with an extra card", () => {
  for (const level of LEVELS) {
    const random = seeded(3);
    let game = dealt("A B C / D E A / B C D", { players: 0, computers: 3, level });
    while (!isDecided(game)) game = tick(game, movedAt(game) + 5000, random).game;
    equal(finalTable(game).found, 4, level);
  }
});

Deno.test("each level wins at least 65% of the decided games against the level below", () => {
  for (const [below, level] of LEVELS.slice(1).entries()) {
    const { won, lost } = contest([level, LEVELS[below]], 500);
    ok(won / (won + lost) >= 0.65, `${level} won ${won} and lost ${lost}`);
  }
});
