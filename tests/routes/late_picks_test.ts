import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { fieldsOf } from "@/tests/support/pressed.ts";
import { siteTest } from "@/tests/support/site.ts";

const seenOn = (board, game) => fieldsOf(board, `${game.path}/flips`);

siteTest("a press made in the pause is not the next player's first card", async (ann, site) => {
  const game = await ann.deal({ players: 2 });
  const seen = seenOn(await game.show(game.pairs[0][0], game.pairs[1][0]), game);
  site.clock.advance(1000);
  const board = await game.pick(game.pairs[2][0], seen);
  deepEqual([board.board("active"), board.cards("up")], ["2", []]);
});

siteTest("with no script, a place typed in the pause stays in its field", async (ann, site) => {
  const game = await ann.deal({ mode: "memorama", preview: 0 });
  const seen = seenOn(await game.show(0, 1), game);
  for (const wait of [600, 600]) {
    site.clock.advance(wait);
    const page = await ann.get(await ann.create(`${game.path}/flips`, { ...seen, at: "4 4" }));
    deepEqual([page.one("#at").attrs.value, page.state(15)], ["4 4", "hidden"]);
  }
});

siteTest("a place that is played leaves its field empty", async (ann) => {
  const game = await ann.deal({ mode: "memorama", preview: 0 });
  const page = await ann.get(await ann.create(`${game.path}/flips`, { at: "4 4" }));
  deepEqual([page.one("#at").attrs.value ?? "", page.state(15)], ["", "up"]);
});

siteTest("a matched card gets one message, without the praise for its pair", async (ann) => {
  const game = await ann.deal();
  const { line } = await game.pick(game.pairs[0][0], seenOn(await game.match(0), game));
  match(line, /already matched/i);
  doesNotMatch(line, /Well found|Go again/);
});

siteTest("tapping the matching card twice keeps the news of the pair", async (ann) => {
  const game = await ann.deal();
  const [first, second] = game.pairs[0];
  const seen = seenOn(await game.pick(first), game);
  const { line } = await game.pick(second, seen);
  for (const fields of [seen, { ...seen, earlier: second }, {}]) {
    equal((await game.pick(second, fields)).line, line);
  }
});

siteTest("a pick that overtakes the one before it brings that one along", async (ann, site) => {
  const game = await ann.deal();
  const seen = seenOn(await game.page(), game);
  deepEqual((await game.pick(2, { ...seen, earlier: 7 })).cards("up"), [2, 7]);
  await game.pick(7, seen);
  deepEqual((await site.stored(game.id)).log, [7, 0, 2, 0]);
});

siteTest("a run that cannot be read is refused whole", async (ann) => {
  const game = await ann.deal();
  const refused = [[{ earlier: "1,x" }, 422], [{ earlier: "1,25" }, 422], [{ since: -1 }, 422]];
  for (const [fields, status] of [...refused, [{ earlier: Array(50).fill(1).join() }, 413]]) {
    equal((await game.pick(0, fields)).status, status);
  }
  deepEqual((await game.page()).cards("up"), []);
});
