import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { addPair, dealFrom, pairsOn, parts, sound, textsOf } from "@/tests/support/decks.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const ANIMALS = "dog,Hund\ncat,Katze\nbird,Vogel";
const words = (count) => Array.from({ length: count }, (_, n) => `word${n}\tWort${n}`).join("\n");
const fieldsIn = (page, form) =>
  Object.fromEntries(
    page.all(`${form} input:not([type=file], [type=checkbox], [type=radio])`)
      .map(({ attrs }) => [attrs.name, attrs.value]),
  );

storeTest("a pair is added, changed and removed, and the others keep their ids", async (ann) => {
  const deck = await ann.create("/decks", { text: ANIMALS });
  const [dog, cat, bird] = await pairsOn(ann, deck);
  await addPair(ann, deck, { front: " fish ", back: "Fisch" });
  await ann.create(`${deck}/pairs/${cat}`, { back: "Kater" });
  await ann.create(`${deck}/pairs/${dog}/deletion`);
  deepEqual(await textsOf(ann, deck), [["cat", "Kater"], ["bird", "Vogel"], ["fish", "Fisch"]]);
  const [first, second, fish] = await pairsOn(ann, deck);
  deepEqual([first, second], [cat, bird]);
  await ann.create(`${deck}/pairs/${fish}/deletion`);
  await addPair(ann, deck, { front: "taxi" });
  notEqual((await pairsOn(ann, deck))[2], fish);
  deepEqual((await textsOf(ann, deck))[2], ["taxi", "taxi"]);
});

siteTest("each press of the editor acts once when it is sent twice", async (ann) => {
  const deck = await ann.create("/decks", { text: ANIMALS });
  const [dog] = await pairsOn(ann, deck);
  const photo = { "front-picture": await picture(1), back: "Rex" };
  await Promise.all([addPair(ann, deck, photo), addPair(ann, deck, photo)]);
  for (const _ of [1, 2]) await ann.create(`${deck}/pairs/${dog}/deletion`);
  for (const _ of [1, 2]) await ann.create(deck, { swap: "on" });
  deepEqual(await textsOf(ann, deck), [["Katze", "cat"], ["Vogel", "bird"], ["Rex", ""]]);
  match(
    (await ann.swap(`${deck}/pairs`, { front: "Katze", back: "cat" })).says("#added"),
    /already/,
  );
});

siteTest("two tabs do not undo each other", async (ann) => {
  const deck = await ann.create("/decks", { title: "Pets", text: ANIMALS });
  const pair = `${deck}/pairs/${(await pairsOn(ann, deck))[0]}`;
  const [form, settings] = [
    fieldsIn(await ann.get(pair), "#pair"),
    fieldsIn(await ann.get(deck), "#whole"),
  ];
  await ann.create(pair, { ...form, front: "hound" });
  await ann.create(pair, { ...form, back: "Köter" });
  await Promise.all(["ant", "bee"].map((front) => addPair(ann, deck, { front })));
  await ann.create(deck, { ...settings, title: "Animals" });
  await ann.create(deck, { ...settings, "front-language": "en" });
  const { title, pairs } = JSON.parse((await ann.get(`${deck}/pairs.json`)).text);
  deepEqual([title, pairs[0], pairs.length], ["Animals", ["hound", "Köter"], 5]);
});

siteTest("photos, a pasted list and a file are added together", async (ann) => {
  const deck = await ann.create("/decks", upload([await picture(1), await picture(2)]));
  const file = new File(["one;eins"], "numbers.csv");
  await addPair(ann, deck, { text: "dog = Hund", file, pictures: await picture(3) });
  await ann.create(deck, upload([await picture(4)]));
  deepEqual((await textsOf(ann, deck)).map(([front]) => front), ["", "", "one", "dog", "", ""]);
  equal((await ann.get(deck)).all(".photos img").length, 4);
});

siteTest(
  "a picture or a sound is replaced or taken off, and the rest of its pair stays",
  async (ann) => {
    const deck = await ann.create("/decks", { blank: "on" });
    await addPair(ann, deck, {
      front: "Rex",
      "front-picture": await picture(1),
      "back-sound": sound(1),
    });
    const pair = `${deck}/pairs/${(await pairsOn(ann, deck))[0]}`;
    const media = async () =>
      (await ann.get(pair)).all(".held [src]").map(({ attrs }) => attrs.src);
    const [photo, tone] = await media();
    await ann.create(pair, parts({ "front-picture": await picture(2) }));
    const [other, same] = await media();
    deepEqual([other === photo, same, (await ann.get(photo)).status], [false, tone, 404]);
    await ann.create(pair, { "remove-front-picture": "on" });
    deepEqual([await media(), await textsOf(ann, deck)], [[tone], [["Rex", ""]]]);
    match((await ann.post(pair, { front: "" })).alert, /front is empty/);
  },
);

siteTest("a refused pair keeps what was typed, and names the file at fault", async (ann) => {
  const deck = await ann.create("/decks", { text: ANIMALS });
  const refused = [
    [{ "back-sound": new File(["hello"], "notes.txt") }, 422, /notes.txt: This is no MP3/],
    [{ "back-sound": sound(1, 31) }, 413, /tone-1.wav: A sound may last 30 seconds/],
    [{ "back-sound": new File([new Uint8Array(3 * 2 ** 20 + 1)], "a.wav") }, 413, /3 MiB/],
    [{ "front-picture": sound(1) }, 422, /tone-1.wav: This is no JPEG/],
    [{ back: "x".repeat(301) }, 413, /300 characters/],
  ];
  for (const [fields, status, cause] of refused) {
    const answer = await ann.post(`${deck}/pairs`, parts({ pair: "new", front: "cow", ...fields }));
    deepEqual([answer.status, answer.one("#one [name=front]").attrs.value], [status, "cow"]);
    match(answer.alert, cause);
  }
  equal((await textsOf(ann, deck)).length, 3);
});

siteTest(
  "only its maker changes a deck's pairs, and a missing pair or deck says so",
  async (ann, site) => {
    const deck = await ann.create("/decks", { text: ANIMALS });
    for (const path of ["/pairs", "/pairs/1", "/pairs/1/deletion"]) {
      equal((await site.visitor().post(deck + path, { front: "x" })).status, 403);
      equal((await ann.post(`/decks/animals${path}`, { front: "x" })).status, 403);
    }
    const missing = await ann.post(`${deck}/pairs/99`, { front: "x" });
    deepEqual([missing.status, /no longer in the deck/.test(missing.text)], [404, true]);
    await ann.create(`${deck}/deletion`);
    match((await site.visitor().get(`${deck}/play`)).text, /no deck at this address/);
  },
);

siteTest("a long deck comes in pages, and a change leads back to the pair or on", async (ann) => {
  const deck = await ann.create("/decks", { text: words(250) });
  const pages = await Promise.all([1, 2, 3].map((page) => pairsOn(ann, `${deck}?page=${page}`)));
  deepEqual([pages.map(({ length }) => length), new Set(pages.flat()).size], [[100, 100, 50], 250]);
  const [id, next] = pages[1];
  const change = (then) => ann.create(`${deck}/pairs/${id}`, { front: "changed", then });
  equal(await change("list"), `${deck}?page=2#pair-${id}`);
  equal(await change("next"), `${deck}/pairs/${next}`);
});

siteTest("an empty deck offers no game until it has two pairs", async (ann) => {
  const deck = await ann.create("/decks", { blank: "on" });
  await addPair(ann, deck, { front: "one" });
  equal((await ann.get(deck)).one("[name=deck]"), null);
  match((await ann.post("/games", { deck: deck.split("/")[2] })).alert, /needs 2.*has 1/);
  equal((await ann.get("/new")).status, 200);
  await addPair(ann, deck, { front: "two" });
  equal((await dealFrom(ann, deck)).pairs.length, 2);
});

siteTest("a deck holds 200 sounds and no more", async (ann) => {
  const deck = await ann.create("/decks", { blank: "on" });
  const tone = (number) => sound(number / 10, 0.01);
  for (let n = 0; n < 200; n += 2) {
    await addPair(ann, deck, { "front-sound": tone(n), "back-sound": tone(n + 1) });
  }
  const answer = await ann.post(`${deck}/pairs`, parts({ "front-sound": tone(200) }));
  deepEqual([answer.status, /200 sounds/.test(answer.alert)], [413, true]);
});

siteTest("photos with one name are different cards, and shared words are told of", async (ann) => {
  const photos = await Promise.all([1, 2, 3, 4, 5, 6].map((number) => picture(number)));
  const deck = await ann.create("/decks", upload(photos));
  const names = photos.map((_, at) => [`caption-${at + 1}`, at % 2 ? "Anna" : "Ben"]);
  await ann.create(deck, Object.fromEntries(names));
  equal((await dealFrom(ann, deck)).pairs.length, 6);
  const articles = await ann.create("/decks", { text: "Hund,der\nTisch,der\nKatze,die\nHaus,das" });
  const page = await ann.get(articles);
  match(page.says(".shared"), /share a card, such as “der”/);
  match(page.says(".banner"), /4 pairs. A game deals 3/);
});

siteTest(
  "a game is named after its deck, and practice is in view and can be repeated",
  async (ann, site) => {
    const deck = await ann.create("/decks", { title: "Week 3", text: words(30) });
    match((await ann.get(`${deck}/play`)).says(".banner"), /30 pairs. A game deals 8/);
    const game = await dealFrom(ann, deck);
    equal((await game.page()).says("h1"), "Week 3");
    const [a, b, c, d] = game.pairs;
    for (const turn of [[a[0], b[0]], [a[1], c[0]], [b[1], d[0]]]) await game.turn(...turn);
    ok((await game.clear()).one("#ending .actions [action$=practice]"));
    const practice = await ann.deal({}, `${game.path}/practice`);
    await practice.clear();
    const again = await ann.deal({}, `${practice.path}/rematch`);
    const dealt = async ({ id }) => (await site.stored(id)).pairs.map(([{ text }]) => text).sort();
    deepEqual(await dealt(again), await dealt(practice));
  },
);

siteTest("a long title does not cost an upload", async (ann) => {
  const form = upload([await picture(1), await picture(2)], { title: "x".repeat(81) });
  equal((await ann.get(await ann.create("/decks", form))).says("h1"), "x".repeat(80));
});
