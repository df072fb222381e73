import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { DAY } from "@/tests/support/fakes.ts";
import { KINDS } from "@/tests/support/kinds.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { seated } from "@/tests/support/room.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const WORDS = { title: "Secret title", text: "secret a,secret b\nsecret c,secret d\nsecret e,f" };

const idOf = (path) => path.split("/")[2];

async function everyRecord({ backend }) {
  const lists = await Promise.all(KINDS.map(({ name }) => backend.list([name], { limit: 200 })));
  return lists.flat().map(({ key, text }) => `${key.join("/")} ${text}`).join("\n");
}

async function photoDeck(maker) {
  const files = [await picture(1, "secret one.jpg"), await picture(2, "secret two.jpg")];
  const deck = await maker.create("/decks", upload(files));
  await maker.create(deck, { "caption-1": "secret one", "caption-2": "secret two" });
  return idOf(deck);
}

storeTest("a game ends and says why when its deck's maker deletes their data", async (maker) => {
  const deck = await photoDeck(maker);
  const [ann, ben] = await seated(maker.site, { deck }, "Ben");
  await ann.pick(0);
  await maker.post("/me/deletion");
  const page = await ben.page();
  equal(page.phase, "over");
  match(page.line, /maker has deleted their data/);
  for (const end of ["", "/replay?move=1", "/faces.css"]) {
    const answer = await ben.page(end);
    equal(answer.status, 200);
    doesNotMatch(answer.text, /secret|webp/i);
  }
  equal((await (await ben.visitor.deal({}, `${ben.path}/rematch`)).page()).phase, "waiting");
});

storeTest("no record keeps a word or picture of a maker who is erased", async (maker, site) => {
  const [words, photos] = [idOf(await maker.create("/decks", WORDS)), await photoDeck(maker)];
  const ben = site.visitor();
  const finished = await ben.deal({ deck: words, remember: "" });
  await finished.clear();
  await ben.deal({ deck: photos });
  await seated(site, { deck: words });
  await maker.post(`/decks/${words}/deletion`);
  for (const sequel of ["rematch", "practice"]) await ben.create(`${finished.path}/${sequel}`);
  for (const held of [/secret/, /^pictures\//m, /^dealt\//m]) match(await everyRecord(site), held);
  await maker.post("/me/deletion");
  doesNotMatch(await everyRecord(site), /secret|^(pictures|dealt|decks|shelves)\//im);
  deepEqual([(await ben.get("/me")).status, site.logged], [200, []]);
});

siteTest(
  "a deck is erased from a game that took months and ended long ago",
  async (maker, site) => {
    const deck = await maker.create("/decks", WORDS);
    const game = await site.visitor().deal({ deck: idOf(deck) });
    for (const pair of [0, 1, 2]) {
      site.clock.advance(29 * DAY);
      await game.match(pair);
    }
    await maker.get(deck);
    site.clock.advance(360 * DAY);
    ok(await site.stored(game.id));
    await maker.post("/me/deletion");
    doesNotMatch(await everyRecord(site), /secret/i);
  },
);

siteTest("deleting only the deck leaves its games playable", async (maker, site) => {
  const deck = await photoDeck(maker);
  const game = await site.visitor().deal({ deck });
  await maker.post(`/decks/${deck}/deletion`);
  match((await game.page("/faces.css")).text, /webp/);
  equal((await game.clear()).board("outcome"), "won");
});
