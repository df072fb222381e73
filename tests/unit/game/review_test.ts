import { deepEqual, equal, ok } from "node:assert/strict";
import { MOVE } from "@/game/log.ts";
import { parFor } from "@/game/review/par.ts";
import { reviewTurns } from "@/game/review/review.ts";
import { finalTable, logged } from "@/game/table.ts";
import { dealt, play } from "@/tests/support/drawn.ts";

const notes = (game) => reviewTurns(game, finalTable(game)).map(({ note }) => note);
const marks = (game) => notes(game).map((note) => note?.mark ?? "-").join(" ");

Deno.test("par is the expected turns of a perfect memory", () => {
  const table = [[2, 8 / 3], [3, 13 / 3], [8, 12.392985], [12, 18.849791], [18, 28.533182]];
  for (const [pairs, par] of [...table, [50, 80.173199], [100, 160.858877]]) {
    ok(Math.abs(parFor({ pairs, extra: false, preview: 0 }) - par) < 1e-6, `${pairs} pairs`);
  }
  equal(parFor({ pairs: 12, extra: true, preview: 0 }).toFixed(6), "19.463770");
});

Deno.test("after a preview, par is the number of pairs", () => {
  equal(parFor({ pairs: 8, extra: false, preview: 8 }), 8);
});

Deno.test("a slip is a miss although the first card's partner had been seen", () => {
  const [first, second] = notes(play(dealt("A B C / A B C", { players: 2 }), 0, 1, 3, 2));
  equal(first, undefined);
  deepEqual(second, { mark: "slip", forgot: "partner", card: 0, seenInTurn: 1 });
});

Deno.test("a miss on a second card that had been seen is a slip only when playing alone", () => {
  equal(marks(play(dealt("A B C / A B C"), 0, 1, 2, 0)), "- slip");
  equal(marks(play(dealt("A B C / A B C", { players: 2 }), 0, 1, 2, 0)), "- -");
});

Deno.test("a match is lucky if its second card was unseen, and not the only unseen one", () => {
  equal(marks(play(dealt("A A / B B"), 0, 1, 2, 3)), "lucky -");
  equal(marks(play(dealt("A A B / B C"), 0, 1, 2, 3)), "lucky lucky");
  equal(marks(play(dealt("A B C / A B C"), 0, 1, 3, 0)), "- -");
});

Deno.test("after a preview every miss is a slip and no match is lucky", () => {
  const previewed = logged(dealt("A B / B A", { preview: 2 }), MOVE.start, 0);
  equal(marks(play(logged(previewed, MOVE.proceed, 0), 0, 1, 0, 3)), "slip -");
});
