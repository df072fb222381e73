import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import expected from "@/tests/fixtures/imports/expected.json" with { type: "json" };
import {
  addPair,
  dealFrom,
  formsIn,
  imported,
  pairsOn,
  sound,
  textsOf,
} from "@/tests/support/decks.ts";
import { xlsx } from "@/tests/support/files.ts";
import { picture } from "@/tests/support/pictures.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const fixture = (name) =>
  Deno.readFileSync(new URL(`../fixtures/imports/${name}`, import.meta.url));
const answers = (page, about) => formsIn(page, `[data-guess=${about}] form`);

const SHEETS = {
  Pets: [["dog", "Hund"], ["cat", "Katze"]],
  Numbers: [["one", "eins"], ["two", "zwei"]],
};

siteTest("every sample of every format gives its pairs with no option set", async (ann) => {
  for (const [name, { pairs }] of Object.entries(expected)) {
    deepEqual(await textsOf(ann, await imported(ann, name, fixture(name))), pairs, name);
  }
});

siteTest("a clean import shows just its pairs, under its file's name", async (ann) => {
  const page = await ann.get(await imported(ann, "Week 3.xlsx", xlsx({ Pets: SHEETS.Pets })));
  deepEqual([page.says("h1"), page.all("[data-pair]").length], ["Week 3", 2]);
  deepEqual([page.one("[data-guess]"), page.one("details[open]"), page.one(".skipped")], [
    null,
    null,
    null,
  ]);
});

storeTest(
  "a doubt is put to the owner with samples, and one press settles it",
  async (ann, site) => {
    const deck = await imported(ann, "book.xlsx", xlsx(SHEETS));
    const page = await ann.get(deck);
    match(page.says("[data-guess=sheet]"), /Pets.*dogHund.*Numbers.*oneeins/);
    equal((await site.visitor().get(deck)).one("[data-guess]"), null);
    await addPair(ann, deck, { front: "own", back: "eigen" });
    await ann.create(deck, answers(page, "sheet")[1]);
    deepEqual(await textsOf(ann, deck), [...SHEETS.Numbers, ["own", "eigen"]]);
    equal((await ann.get(deck)).one("[data-guess=sheet]"), null);
  },
);

siteTest("a sheet and an encoding can be named, and a wrong one is refused", async (ann) => {
  const deck = await imported(ann, "book.xlsx", xlsx(SHEETS), { sheet: "Numbers" });
  deepEqual(await textsOf(ann, deck), SHEETS.Numbers);
  match((await ann.post(deck, { sheet: "Colours" })).alert, /no such sheet/);
  const bytes = Uint8Array.from("ko\xf1;horse\ndom;house", (sign) => sign.charCodeAt(0));
  const list = await imported(ann, "pl.csv", bytes, { encoding: "windows-1250" });
  equal((await textsOf(ann, list))[0][0], "koń");
  await ann.create(list, { encoding: "Latin1" });
  equal((await textsOf(ann, list))[0][0], "koñ");
  match((await ann.post(list, { encoding: "klingon" })).alert, /no such encoding/);
});

siteTest("columns go by their names, and stay as chosen", async (ann) => {
  const text = "English;German;French\ndog;Hund;chien\ncat;Katze;chat";
  const deck = await ann.create("/decks", { text });
  match((await ann.get(deck)).says("#reading thead"), /English.*German.*French/);
  await ann.create(deck, { front: 1, back: 3 });
  await ann.create(deck, { separator: "semicolon" });
  deepEqual(await textsOf(ann, deck), [["dog", "chien"], ["cat", "chat"]]);
  match((await ann.post(deck, { front: 2, back: 2 })).alert, /same column/);
});

siteTest("a first row that was skipped and then deleted takes no pair with it", async (ann) => {
  const deck = await ann.create("/decks", { text: "top,oben\ndog,Hund\ncat,Katze", header: "on" });
  await ann.create(deck, { text: "dog,Hund\ncat,Katze\nbird,Vogel" });
  equal((await textsOf(ann, deck)).length, 3);
});

siteTest("once a pair has been changed, reading the list again cannot undo that", async (ann) => {
  const deck = await ann.create("/decks", { text: "dog,Hund\ncat,Katze\nbird,Vogel" });
  await ann.create(`${deck}/pairs/${(await pairsOn(ann, deck))[1]}`, { back: "Kater" });
  match((await ann.post(deck, { header: "on" })).alert, /cannot be read again/);
  deepEqual((await textsOf(ann, deck))[1], ["cat", "Kater"]);
});

siteTest("a file that cannot be used is named, and the rest of the upload is kept", async (ann) => {
  const damaged = xlsx(SHEETS).slice(0, 200);
  const deck = await imported(ann, "book.xlsx", damaged, { text: "dog,Hund\ncat,Katze" });
  match((await ann.get(deck)).says(".notes"), /book.xlsx: The file is damaged. Save/);
  equal((await textsOf(ann, deck)).length, 2);
});

async function mixedDeck(visitor) {
  const settings = {
    title: "Farm",
    "front-language": "en",
    "back-language": "de",
    listening: "back",
  };
  const deck = await visitor.create("/decks", { text: "dog,Hund\ncat,Katze", ...settings });
  await addPair(visitor, deck, {
    "front-picture": await picture(1, "Our_cow.jpg"),
    "back-sound": sound(1),
  });
  await addPair(visitor, deck, {
    front: "barn",
    "front-picture": await picture(2),
    "back-picture": await picture(3),
  });
  await addPair(visitor, deck, { "front-picture": await picture(4) });
  return deck;
}

async function described(visitor, deck) {
  const page = await visitor.get(deck);
  const tone = await visitor.open(page.one(".listen").attrs.href);
  const set = page.all("#whole [selected], #whole [checked]").map(({ attrs }) => attrs.value);
  const sides = page.all(".small-side").map((side) => {
    return [
      side.text,
      /^Our cow$/.test(side.querySelector("img")?.attrs.alt),
      side.children.length,
    ];
  });
  return { title: page.says("h1"), set, sides, tone: await tone.bytes() };
}

storeTest("a deck's archive imports as the same deck", async (ann, site) => {
  const deck = await mixedDeck(ann);
  const zip = await ann.open(`${deck}/deck.zip`);
  equal(zip.headers.get("content-type"), "application/zip");
  const ben = site.visitor();
  const again = await imported(ben, "anything.zip", await zip.bytes());
  const original = await described(ann, deck);
  deepEqual(original.set, ["en", "de", "back", "off"]);
  deepEqual(await described(ben, again), original);
});

storeTest("anyone with the link makes a copy, which outlives its original", async (ann, site) => {
  const [deck, ben] = [await mixedDeck(ann), site.visitor()];
  const original = await described(ann, deck);
  const press = (await ben.get(deck)).one("[action$=copies] [name=press]").attrs.value;
  const copy = await ben.create(`${deck}/copies`, { press });
  equal(await ben.create(`${deck}/copies`, { press }), copy);
  notEqual(copy, deck);
  equal((await ann.post(copy, { title: "Mine" })).status, 403);
  await ann.create("/me/deletion");
  deepEqual(await described(ben, copy), original);
});

siteTest(
  "a library deck has a page, in any of its languages, and can be copied and changed",
  async (ann) => {
    const page = await ann.get("/decks/vehicles?words=de");
    equal(page.one("[action=/games] [name=words]").attrs.value, "de");
    const drawing = await ann.get(page.one("[data-pair] img").attrs.src);
    equal(drawing.headers.get("content-type"), "image/svg+xml");
    const copy = await ann.create("/decks/vehicles/copies", { words: "de" });
    ok((await textsOf(ann, copy)).some(([, back]) => back === "Traktor"));
    equal((await ann.get(copy)).all(".photos img").length, page.all("[data-pair]").length);
    await addPair(ann, copy, { front: "tram", back: "Tram" });
    equal((await (await dealFrom(ann, copy)).clear()).board("outcome"), "won");
    equal((await ann.get("/decks/times-tables/print")).status, 200);
    equal((await ann.get("/decks/clocks?words=de")).status, 422);
  },
);

siteTest("a line that gave a pair is not counted as skipped", async (ann) => {
  const text = "{{c1::Paris}} is a capital\t\ndog\tHund\ndoor\tT\ufffdr\ncat\tKatze";
  const page = await ann.get(await ann.create("/decks", { text }));
  deepEqual([page.all("[data-pair]").length, page.one(".skipped")], [4, null]);
  match(page.says("#news"), /Line 3 has letters that were lost/);
});
