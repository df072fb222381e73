import { deepEqual, equal } from "node:assert/strict";
import { causeOf, opened, packageIn, textIn, written } from "@/tests/support/opened.ts";
import { joined } from "@/tests/support/zipped.ts";

const CAT = { image: { path: "images/cat.png" }, imageAlt: "Cat" };
const DOG = { image: { path: "images/dog.png#tmp" }, imageAlt: "Dog &amp; bone" };
const MIAOW = [{ path: "audios/cat.mp3" }];

const h5p = (content: unknown, mainLibrary = "H5P.MemoryGame") => ({
  "h5p.json": JSON.stringify({ title: "Pets", mainLibrary }),
  "content/content.json": JSON.stringify(content),
  "content/images/cat.png": "fur",
  "content/images/dog.png": "tail",
  "content/other/cat.png": "whiskers",
  "content/audios/cat.mp3": "miaow",
});

Deno.test("an H5P memory game gives its title, twins, matches and sounds", async () => {
  const match = { ...CAT, match: DOG.image, matchAlt: "Foe", matchAudio: MIAOW };
  const deck = await packageIn(h5p({ cards: [{ ...CAT, audio: MIAOW }, DOG, match] }));
  equal(deck.title, "Pets");
  deepEqual(written(deck), [
    "<cat.png> (Cat) ♪cat.mp3",
    "<dog.png> (Dog & bone)",
    "<cat.png> (Cat) = <dog.png> (Foe) ♪cat.mp3",
  ]);
  const { picture, sound } = deck.pairs[0].front;
  deepEqual([await textIn(picture), await textIn(sound)], ["fur", "miaow"]);
});

Deno.test("two files of one name are told apart", async () => {
  const deck = await packageIn(h5p({ cards: [CAT, { image: { path: "other/cat.png" } }] }));
  deepEqual(written(deck), ["<cat.png> (Cat)", "<content/other/cat.png>"]);
});

Deno.test("a picture outside the package is never fetched, and its name serves", async () => {
  const cards = [{ image: { path: "https://example.invalid/a.png" }, imageAlt: "Far" }, {}];
  const deck = await packageIn(h5p({ cards }));
  deepEqual([written(deck), deck.unusable], [["Far"], 1]);
});

Deno.test("a memory game is found inside other H5P content", async () => {
  const game = { library: "H5P.MemoryGame 1.3", params: { cards: [CAT] } };
  const deck = await packageIn(h5p({ content: [{ content: game }] }, "H5P.Column"));
  deepEqual(written(deck), ["<cat.png> (Cat)"]);
});

Deno.test("H5P of another type is refused as such", async () => {
  equal(await causeOf(h5p({ cards: [CAT] }, "H5P.DragText")), "other-h5p");
  equal(await causeOf({ "h5p.json": "{}" }), "other-h5p");
});

Deno.test("a game's bare content.json gives its pictures' names", async () => {
  const json = joined([JSON.stringify({ cards: [CAT, DOG] })]);
  deepEqual(written(await packageIn(json)), ["Cat", "Dog & bone"]);
});

Deno.test("other JSON and text are left to be read as lists", async () => {
  for (const text of ['{"cards":[{"front":"a","back":"b"}]}', '"cards",Karten', "PK,x", ""]) {
    equal(await opened(joined([text])), undefined);
  }
});

Deno.test("a card whose match is only a sound pairs its picture with that sound", async () => {
  const deck = await packageIn(h5p({ cards: [{ ...CAT, matchAudio: MIAOW }] }));
  deepEqual(written(deck), ["<cat.png> (Cat) = ♪cat.mp3"]);
});

Deno.test("Flashcards give each question with its answer", async () => {
  const cards = [{ text: "cat", answer: "Katze" }, { image: CAT.image, answer: "Kater" }];
  deepEqual(written(await packageIn(h5p({ cards }, "H5P.Flashcards"))), [
    "cat = Katze",
    "<cat.png> = Kater",
  ]);
});
