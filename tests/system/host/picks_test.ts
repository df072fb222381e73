import { deepEqual, equal } from "node:assert/strict";
import { pickCount } from "@/game/log.ts";
import { storeTest } from "@/tests/support/site.ts";

storeTest("a pick that is sent again with its turn counts once", async (visitor, site) => {
  const game = await visitor.deal();
  const [[first], [second]] = game.pairs;
  const send = (card) => game.pick(card, { turn: 1 });
  await Promise.all([send(first), send(first), send(first)]);
  await send(first);
  equal(pickCount(await site.stored(game.id)), 1);
  await Promise.all([send(second), send(second)]);
  for (const wait of [0, 1000]) {
    site.clock.advance(wait);
    for (const card of [first, second]) equal((await send(card)).status, 200);
  }
  equal(pickCount(await site.stored(game.id)), 2);
});

storeTest("of 50 different picks at once, exactly two count", async (visitor, site) => {
  const game = await visitor.deal({ mode: "custom", pairs: 25 });
  const answers = await Promise.all(Array.from({ length: 50 }, (_, card) => game.pick(card)));
  deepEqual(answers.map(({ status }) => status), Array(50).fill(200));
  equal(pickCount(await site.stored(game.id)), 2);
  deepEqual(site.logged, []);
});

storeTest("a last pick that is sent many times records one result", async (visitor) => {
  const game = await visitor.deal({ mode: "custom", pairs: 2 });
  await game.match(0);
  await game.pick(game.pairs[1][0]);
  await Promise.all(Array.from({ length: 10 }, () => game.pick(game.pairs[1][1], { turn: 2 })));
  equal(JSON.parse((await visitor.get("/me/data.json")).text).results.length, 1);
});
