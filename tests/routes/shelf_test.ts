import { deepEqual, equal, match, ok } from "node:assert/strict";
import { addPair, pairsOn, sound, textsOf } from "@/tests/support/decks.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const PETS = "dog;Hund\ncat;Katze";

const titles = async (visitor, query = {}) =>
  (await visitor.get(`/me/decks?${new URLSearchParams(query)}`))
    .all("[data-deck] a > bdi").map(({ text }) => text);
const ticked = (...decks) => decks.map((deck) => ["deck", deck.split("/")[2]]);

storeTest(
  "decks are in natural order with their covers, or the latest first",
  async (ann, site) => {
    const decks = [];
    for (const title of ["Week 10", "Week 2", "animals"]) {
      decks.push(await ann.create("/decks", { title, text: PETS }));
      await site.clock.advance(1000);
    }
    await addPair(ann, decks[0], { front: "cow", back: "Kuh" });
    deepEqual(await titles(ann), ["animals", "Week 2", "Week 10"]);
    deepEqual(await titles(ann, { order: "latest" }), ["Week 10", "animals", "Week 2"]);
    equal((await ann.get("/me/decks")).says("[data-deck] .card-fan"), "dogHund");
    deepEqual(await titles(site.visitor()), []);
  },
);

siteTest("a search of titles is plain text, and ignores case and accents", async (ann) => {
  for (const title of ["Écoles", "Straße", "a.*b (1)", "<b>x</b>", "Łódź"]) {
    await ann.create("/decks", { title, text: PETS });
  }
  const found = { ECOLE: "Écoles", strasse: "Straße", ".*": "a.*b (1)", "(": "a.*b (1)" };
  for (const [q, title] of Object.entries({ ...found, "<B>": "<b>x</b>", lodz: "Łódź" })) {
    deepEqual(await titles(ann, { q }), [title], q);
  }
  const { text } = await ann.get(`/me/decks?q=${encodeURIComponent('"><i>\\')}`);
  ok(text.includes("Nothing matches") && !text.includes("><i>"));
});

siteTest("a long deck is searched on both sides, page by page", async (ann) => {
  const lines = Array.from({ length: 300 }, (_, n) => `word ${n}\t${n % 2 ? "Bär" : "Kuh"} ${n}`);
  const deck = await ann.create("/decks", { text: lines.join("\n") });
  equal((await pairsOn(ann, `${deck}?q=WORD+299`)).length, 1);
  const next = (await ann.get(`${deck}?q=bar`)).all(".pages a").at(-1).attrs.href;
  equal((await pairsOn(ann, next)).length, 50);
  match((await ann.get(`${deck}?q=[`)).says("#pairs"), /Nothing matches/);
});

storeTest("decks are combined into a new one, with each pair once and all media", async (ann) => {
  const one = await ann.create("/decks", { text: "English;German\ndog;Hund\ncat;Katze" });
  const two = await ann.create("/decks", { text: "German;English\nKatze;cat\nKuh;cow" });
  const photos = await ann.create("/decks", upload([await picture(1), await picture(2)]));
  await addPair(ann, two, { front: "Biene", "back-sound": sound(1) });
  const all = await ann.create("/me/decks", [...ticked(one, two, photos), ["title", "Revision"]]);
  await ann.create(`${photos}/deletion`);
  const words = [["dog", "Hund"], ["cat", "Katze"], ["cow", "Kuh"], ["", "Biene"]];
  deepEqual((await textsOf(ann, all)).slice(0, 4), words);
  const page = await ann.get(all);
  const media = page.all("#pairs img, .listen").map(({ attrs }) => attrs.src ?? attrs.href);
  const statuses = await Promise.all(media.map(async (path) => (await ann.get(path)).status));
  deepEqual([page.says("h1"), statuses], ["Revision", [200, 200, 200]]);
  equal((await textsOf(ann, one)).length, 2);
});

siteTest("too few decks, or too many pairs, are refused with the choice kept", async (ann) => {
  const list = (word) =>
    Array.from({ length: 2501 }, (_, n) => `${word}${n}\t${n}${word}`).join("\n");
  const [one, two] = await Array.fromAsync(
    "ab",
    (word) => ann.create("/decks", { text: list(word) }),
  );
  const alone = await ann.post("/me/decks", [...ticked(one), ["title", "Mine"]]);
  match(alone.alert, /two decks or more/);
  deepEqual([alone.all("[checked]").length, alone.one("[name=title]").attrs.value], [1, "Mine"]);
  match((await ann.post("/me/decks", ticked(one, two))).alert, /may hold 5,000 pairs/);
});
