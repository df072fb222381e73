import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import {
  addPair,
  dealFrom,
  formsIn,
  imported,
  pairsOn,
  parts,
  textsOf,
} from "@/tests/support/decks.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const PETS = "dog;Hund\ncat;Katze\ncow;Kuh";

const photoDeck = async (visitor, fields) =>
  visitor.create(
    "/decks",
    upload([await picture(1, "Rex.jpg"), await picture(2, "Tom.jpg")], fields),
  );
const firstPair = async (visitor, deck) => `${deck}/pairs/${(await pairsOn(visitor, deck))[0]}`;
const cards = (page) =>
  page.all(".preview > div").map((card) => {
    return [card.querySelector("img").attrs.src !== undefined, card.text];
  });

siteTest("the page says what each export keeps, and offers none that is empty", async (ann) => {
  const offered = async (deck) => (await ann.get(deck)).says("#share");
  match(
    await offered(await ann.create("/decks", { text: PETS })),
    /CSV and JSON keep only its words/,
  );
  const ofPhotos = await offered(await photoDeck(ann));
  match(ofPhotos, /Save as ZIP.*ZIP keeps the whole deck/);
  doesNotMatch(ofPhotos, /CSV|JSON/);
});

siteTest("a pair's form shows its cards, on which the text is the caption", async (ann) => {
  const pair = await firstPair(ann, await photoDeck(ann));
  deepEqual(cards(await ann.get(pair)), [[true, ""], [true, ""]]);
  await ann.create(pair, { front: "Our dog", back: "Hund" });
  deepEqual(cards(await ann.get(pair)), [[true, "Our dog"], [false, "Hund"]]);
});

siteTest(
  "a picture that is taken off leaves its name, and a new one brings its own",
  async (ann) => {
    const deck = await photoDeck(ann, { captions: "on" });
    const pair = await firstPair(ann, deck);
    const [drawn] = formsIn(await ann.get(pair), "#pair");
    await ann.create(pair, parts({ ...drawn, "front-picture": await picture(3, "Bello.jpg") }));
    deepEqual(await textsOf(ann, deck), [["", "Bello"], ["", "Tom"]]);
    await ann.create(pair, { "remove-front-picture": "on" });
    deepEqual((await textsOf(ann, deck))[0], ["Bello", "Bello"]);
  },
);

siteTest("a deck of pictures and their names is the same after a ZIP", async (ann) => {
  const zip = await (await ann.open(`${await photoDeck(ann, { captions: "on" })}/deck.zip`))
    .bytes();
  deepEqual(await textsOf(ann, await imported(ann, "deck.zip", zip)), [["", "Rex"], ["", "Tom"]]);
  const other = await ann.create("/decks", { text: PETS });
  await addPair(ann, other, { file: new File([zip], "deck.zip") });
  deepEqual((await textsOf(ann, other)).slice(3), [["", "Rex"], ["", "Tom"]]);
});

storeTest("an edit follows its side when another tab has swapped the sides", async (ann) => {
  const deck = await ann.create("/decks", { text: PETS });
  const pair = await firstPair(ann, deck);
  const [drawn] = formsIn(await ann.get(pair), "#pair");
  await ann.create(deck, { swap: "on" });
  await ann.create(pair, { ...drawn, back: "der Hund" });
  deepEqual((await textsOf(ann, deck))[0], ["der Hund", "dog"]);
});

storeTest("a removal can be undone until the next change, picture and all", async (ann, site) => {
  const deck = await photoDeck(ann);
  const [before, pair] = [await pairsOn(ann, deck), await firstPair(ann, deck)];
  await ann.create(`${pair}/deletion`);
  equal((await site.visitor().get(deck)).one(".removed"), null);
  const undo = (await ann.get(deck)).one(".removed form").attrs.action;
  await ann.create(undo);
  await ann.create(undo);
  deepEqual(await pairsOn(ann, deck), before);
  equal((await ann.get((await ann.get(deck)).one("#pairs img").attrs.src)).status, 200);
  await ann.create(`${pair}/deletion`);
  await addPair(ann, deck, { front: "cow" });
  deepEqual([(await ann.get(deck)).one(".removed"), (await ann.post(undo)).status], [null, 404]);
});

siteTest("a copy says that it is one, until it is changed", async (ann, site) => {
  const ben = site.visitor();
  const copy = await ben.create(
    `${await ann.create("/decks", { title: "Pets", text: PETS })}/copies`,
  );
  match((await ben.get(copy)).says("#news"), /your own copy of “Pets”/);
  await addPair(ben, copy, { front: "hen", back: "Huhn" });
  equal((await ben.get(copy)).says("#news"), "");
});

siteTest("without script, what is typed after a bad sound is kept", async (ann) => {
  const deck = await ann.create("/decks", { text: PETS });
  const bad = { "front-sound": new File([new Uint8Array(3 * 2 ** 20 + 1)], "a.wav") };
  for (const file of [bad, { "front-sound": new File(["hello"], "notes.txt") }]) {
    const page = await ann.post(
      `${deck}/pairs`,
      parts({ pair: "new", front: "hen", ...file, back: "Huhn" }),
    );
    equal(page.one("#one [name=back]").attrs.value, "Huhn");
  }
});

siteTest("a word game ends by showing each word with its meaning", async (ann) => {
  const long = "a machine that sells tickets for the train";
  const game = await dealFrom(
    ann,
    await ann.create("/decks", { text: `${long}\tAutomat\ndog\tHund` }),
  );
  await game.clear();
  const found = (await game.page()).all(".outcome .words-found li").map(({ text }) => text);
  deepEqual(found.sort(), [`${long}Automat`, "dogHund"]);
});
