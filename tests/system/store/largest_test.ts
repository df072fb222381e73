import { deepEqual, equal, ok } from "node:assert/strict";
import { pickCount } from "@/game/log.ts";
import { DAY } from "@/tests/support/fakes.ts";
import { openSite } from "@/tests/support/site.ts";

const emoji = (n, length) => String.fromCodePoint(0x1f400 + n).repeat(length);
const longWords = Array.from({ length: 101 }, (_, n) => `${emoji(n, 300)}\t${emoji(n + 101, 300)}`);

const DECKS = {
  pictures: () => "emoji",
  "cards of 300 emoji": async (host) =>
    (await host.create("/decks", { text: longWords.join("\n") })).split("/").at(-1),
};

for (const [cards, deckOf] of Object.entries(DECKS)) {
  Deno.test(`the largest game is played to its end on KV, with ${cards}`, async () => {
    await using site = await openSite({ backend: "kv" });
    const players = Array.from({ length: 8 }, () => site.visitor());
    const setup = { mode: "custom", pairs: 100, extra: "on", players: 8, online: "on" };
    const deck = await deckOf(players[0]);
    const { id, path, pairs } = await players[0].deal({ ...setup, deck, names: emoji(0, 40) });
    for (let seat = 1; seat < 8; seat++) {
      await players[seat].post(`${path}/seats`, { name: emoji(seat, 40) });
    }
    // 2,999 misses, each pick 29 days after the last, make the longest log that there can be.
    const dealt = await site.stored(id);
    const miss = pairs.map((pair) => Math.max(...pair)).sort((a, b) => b - a).slice(0, 2);
    const log = Array(2999).fill(miss.flatMap((card) => [card, 29 * DAY])).flat();
    site.clock.advance(2 * 2999 * 29 * DAY + 1000);
    await site.rewrite({ ...dealt, log: [...dealt.log, ...log] });

    const last = await players[2999 % 8].at(path);
    equal((await last.match(0)).phase, "over");
    const ended = await site.stored(id);
    deepEqual([ended.cards.length, pickCount(ended)], [201, 6000]);
    ok(ended.seats.every(({ name }, seat) => name === emoji(seat, 40)));
    for (const player of players) {
      equal(JSON.parse((await player.get("/me/data.json")).text).results.length, 1);
    }
    equal((await last.page("/replay?move=6000")).status, 200);
    deepEqual(site.logged, []);
  });
}
