import { deepEqual, equal, match } from "node:assert/strict";
import { defaultOptions } from "@/game/modes.ts";
import { stepUp } from "@/game/step_up.ts";
import { germanList } from "@/tests/support/classroom.ts";
import { siteTest } from "@/tests/support/site.ts";

const harder = (game) => game.visitor.deal({ harder: "on" }, `${game.path}/rematch`);
const offer = async (game) => (await game.page()).says(".step-up");

function ladder(options, held = 101) {
  const next = stepUp(options, held);
  return next ? [next.pairs, ...ladder(next, held)] : [];
}

Deno.test("each game has a ladder of full boards, as far as its deck goes", () => {
  deepEqual(ladder(defaultOptions("classic")), [17, 24, 31, 40]);
  deepEqual(ladder(defaultOptions("memorama")), [18, 32, 50]);
  deepEqual(ladder(defaultOptions("3d")), [12, 15, 20, 24, 30, 36, 48, 63, 81, 100]);
  deepEqual(ladder(defaultOptions("custom"), 21), [10, 12, 15, 18]);
  deepEqual(ladder(defaultOptions("classic"), 17), []);
});

Deno.test("a computer in the player's own team is made no stronger", () => {
  const team = { ...defaultOptions("custom"), computers: 1, together: true };
  deepEqual(stepUp(team, 101), { ...team, pairs: 10 });
});

Deno.test("a larger Memorama has the preview and the turns of its size", () => {
  deepEqual(stepUp(defaultOptions("memorama"), 101), defaultOptions("memorama", 18));
});

siteTest("a win offers the next larger board, for the same players", async (ann) => {
  const game = await ann.deal({ mode: "3d", names: "Mia,Leo" });
  equal(await offer(game), undefined);
  await game.clear();
  match(await offer(game), /larger board 12 pairs/);
  const [next, twice] = [await harder(game), await harder(game)];
  deepEqual([next.options, twice.id], [{ ...game.options, pairs: 12 }, next.id]);
  match((await next.page()).says("#scores"), /Mia.*Leo/);
  equal((await ann.deal({}, `${game.path}/rematch`)).options.pairs, 8);
});

siteTest(
  "a win over the computer offers the next one, and after the last a larger board",
  async (ann) => {
    const won = async (level) => {
      const game = await ann.deal({ mode: "custom", pairs: 2, computers: 1, level });
      await game.clear();
      return game;
    };
    const easy = await won("easy");
    match(await offer(easy), /stronger computer Medium/);
    deepEqual((await harder(easy)).options, { ...easy.options, level: "medium" });
    match(await offer(await won("perfect")), /3 pairs/);
  },
);

siteTest(
  "nothing harder is offered after a loss, to a watcher, or where it has no place",
  async (ann, site) => {
    const deck = (await ann.create("/decks", { text: germanList(4) })).split("/")[2];
    const games = [
      await ann.deal({ mode: "custom", deck }),
      await ann.deal({ mode: "little" }),
      await ann.deal({ level: 1 }, "/journey"),
    ];
    for (const game of games) await game.clear();
    const [lost, won] = [await ann.deal(), await ann.deal()];
    await lost.act("resignation");
    await won.clear();
    for (const game of [...games, lost, await site.visitor().at(won.path)]) {
      equal(
        await offer(game),
        undefined,
      );
    }
    equal((await harder(games[0])).options.pairs, 4);
  },
);
