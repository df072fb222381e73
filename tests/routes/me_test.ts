import { deepEqual, equal, match, ok } from "node:assert/strict";
import sharp from "sharp";
import { PICTURES } from "@/store/kinds.ts";
import { KINDS } from "@/tests/support/kinds.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { seated } from "@/tests/support/room.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const history = (page) => page.all("#history tbody a").map(({ attrs }) => attrs.href.split("/")[2]);

storeTest(
  "a result is recorded once, with the last pick, however often that is sent",
  async (ann) => {
    const game = await ann.deal({ pairs: 2, quick: "on" });
    await game.match(0);
    await game.pick(game.pairs[1][0]);
    await Promise.all([1, 2, 3].map(() => game.pick(game.pairs[1][1], { turn: 2 })));
    deepEqual(history(await ann.get("/me")), [game.id]);
    await game.tick({ now: "on" });
    await game.act("resignation");
    const page = await ann.get("/me");
    deepEqual([history(page), page.one(".resume")], [[game.id], null]);
  },
);

storeTest("history comes in pages, newest first", async (ann, { clock }) => {
  const ids = [];
  for (let count = 0; count < 23; count++) {
    const game = await ann.deal();
    await game.act("resignation");
    ids.unshift(game.id);
    clock.advance(1000);
  }
  const first = await ann.get("/me");
  const second = await ann.get(first.one("[rel=next]").attrs.href);
  deepEqual([history(first), history(second)], [ids.slice(0, 20), ids.slice(20)]);
  equal(second.one("[rel=next]"), null);
});

siteTest(
  "each set-up keeps its best result, and progress is charted against par",
  async (ann, { clock }) => {
    const ids = [];
    for (const [pairs, misses] of [[2, 1], [2, 0], [2, 2], [3, 0]]) {
      const game = await ann.deal({ mode: "custom", pairs });
      for (let miss = 0; miss < misses; miss++) await game.miss();
      await game.clear();
      ids.push(game.id);
      clock.advance(1000);
    }
    const page = await ann.get("/me");
    deepEqual(
      page.all("tbody")[0].querySelectorAll("a").map(({ attrs }) => attrs.href.split("/")[2]),
      [ids[3], ids[1]],
    );
    match(page.says("#legend"), /89, 133, 67, 144/);
  },
);

storeTest("a link carries the player to another device, once", async (ann, site) => {
  const game = await ann.deal();
  const link = await ann.create("/me/links");
  const [phone, late] = [site.visitor(), site.visitor()];
  equal((await phone.get(link)).status, 200);
  equal(await phone.create(link), "/me");
  equal((await late.post(link)).status, 404);
  deepEqual((await (await phone.at(game.path)).pick(0)).cards("up"), [0]);
  await phone.deal();
  equal((await ann.get("/me")).all(".resume a").length, 2);
});

siteTest(
  "the link is good for ten minutes, and naming a player in a cookie is not enough",
  async (ann, site) => {
    const game = await ann.deal();
    const link = await ann.create("/me/links");
    site.clock.advance(10 * 60_000 - 1);
    equal((await site.visitor().get(link)).status, 200);
    site.clock.advance(1);
    match((await site.visitor().post(link)).alert, /older than ten minutes/);
    const cookie = `player=${"a".repeat(32)}.${(await site.stored(game.id)).host}`;
    equal((await site.visitor({ cookie }).post(`${game.path}/flips`, { card: 0 })).status, 403);
  },
);

storeTest("a player can download their data, which tells no hidden card", async (ann) => {
  await (await ann.deal({ pairs: 2 })).clear();
  await (await ann.deal()).pick(0);
  await ann.create("/decks", { title: "Words", text: "a,1\nb,2" });
  await ann.create("/decks", upload([await picture(1), await picture(2)]));
  const { results, games, decks } = JSON.parse((await ann.get("/me/data.json")).text);
  deepEqual([results.length, games.map(({ faces }) => faces.filter(Boolean).length)], [1, [5, 1]]);
  deepEqual(decks.find(({ pairs }) => pairs).pairs, [["a", "1"], ["b", "2"]]);
  const [{ webp }] = decks.find(({ pictures }) => pictures).pictures;
  equal((await sharp(Uint8Array.fromBase64(webp)).metadata()).format, "webp");
});

storeTest("deleting leaves nothing of the player, and others' games go on", async (_, site) => {
  const [room, ben] = await seated(site, { players: 3, names: "Secret" }, "Ben", "Cem");
  const ann = room.visitor;
  await (await ann.deal({ name: "Secret" }, "/daily")).clear();
  await ann.deal({ names: "Secret", remember: "" });
  const deleted = await ann.create("/decks", upload([await picture(1), await picture(2)]));
  await ann.post(`${deleted}/deletion`);
  await ann.create("/decks", { title: "Secret", text: "a,1\nb,2" });
  await site.visitor().create(await ann.create("/me/links"));
  const { host } = await site.stored(room.id);
  await ann.post("/me/deletion");
  const stored = JSON.stringify(await Promise.all(KINDS.map((kind) => site.store.list(kind, []))));
  ok(!stored.includes(host) && !stored.includes("Secret") && !ann.cookies.has("player"));
  deepEqual(await site.store.list(PICTURES, []), []);
  deepEqual((await ben.pick(0)).cards("up"), [0]);
});
