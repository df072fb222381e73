import { deepEqual, equal, match, ok } from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import awkward from "@/tests/fixtures/awkward/expected.json" with { type: "json" };
import { addPair, formsIn, imported, pairsOn, parts, textsOf } from "@/tests/support/decks.ts";
import { xlsx } from "@/tests/support/files.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";
import { zipped } from "@/tests/support/zipped.ts";

const NOUNS = "Nr;Artikel;Nomen;English\n1;der;Hund;dog\n2;die;Katze;cat\n3;das;Haus;house";
const week = (number) => [[`one ${number}`, `eins ${number}`], [`two ${number}`, `zwei ${number}`]];
const WEEKS = [1, 2, 3, 4, 5, 6, 7];
const BOOK = xlsx(Object.fromEntries(WEEKS.map((number) => [`Week ${number}`, week(number)])));

const roles = (page) => page.all("#reading th option[selected]").map(({ attrs }) => attrs.value);

siteTest("each awkward file is read right, or a right answer is on offer", async (_, site) => {
  const asked = [];
  for (const [name, { pairs }] of Object.entries(awkward)) {
    const bytes = Deno.readFileSync(new URL(`../fixtures/awkward/${name}`, import.meta.url));
    const read = async (answer) => {
      const owner = site.visitor();
      const deck = await imported(owner, name, bytes);
      if (answer) await owner.create(deck, answer);
      const answers = formsIn(await owner.get(deck), "[data-guess] > div form");
      return { answers, right: isDeepStrictEqual(await textsOf(owner, deck), pairs) };
    };
    const { answers, right } = await read();
    if (answers.length > 0) asked.push(name);
    ok(right || (await Array.fromAsync(answers, read)).some(({ right }) => right), name);
  }
  ok(asked.length <= 6, `${asked}`);
}, { site: { rateLimited: false } });

storeTest("the first rows are shown, and any column can be part of either side", async (ann) => {
  const deck = await ann.create("/decks", { text: NOUNS });
  match((await ann.get(deck)).says("#reading tbody"), /1derHunddog.*3dasHaushouse/);
  const chosen = ["none", "back", "back", "front"];
  await ann.create(deck, chosen.map((role, at) => [`column-${at + 1}`, role]));
  deepEqual((await textsOf(ann, deck))[0], ["dog", "der Hund"]);
  deepEqual(roles(await ann.get(deck)), chosen);
  await ann.create(deck, { front: "2,3", back: "4" });
  deepEqual((await textsOf(ann, deck))[1], ["die Katze", "cat"]);
});

siteTest("a choice of columns with no back is refused, and kept", async (ann) => {
  const deck = await ann.create("/decks", { text: "dog;Hund\ncat;Katze" });
  const page = await ann.post(deck, { "column-1": "front", "column-2": "front" });
  deepEqual([page.status, roles(page)], [422, ["front", "front"]]);
  match(page.alert, /needs both sides/);
});

siteTest(
  "the reading leads the page until it is checked, and can be changed after",
  async (ann) => {
    const deck = await ann.create("/decks", { text: NOUNS });
    const order = async () =>
      (await ann.get(deck)).all("#reading, #pairs, #add").map(({ attrs }) => attrs.id);
    deepEqual(await order(), ["reading", "pairs", "add"]);
    await ann.create(deck, { checked: "on" });
    deepEqual(await order(), ["pairs", "add", "reading"]);
    await ann.create(deck, { front: 4, back: 3 });
    deepEqual((await textsOf(ann, deck))[0], ["dog", "Hund"]);
  },
);

storeTest("any of seven sheets can be chosen, or all, and chosen again", async (ann) => {
  const deck = await imported(ann, "Term.xlsx", BOOK);
  const offered = formsIn(await ann.get(deck), "[data-guess=sheet] > div form");
  deepEqual(offered.map(({ sheet }) => sheet), [...WEEKS.map((n) => `Week ${n}`), "all"]);
  await ann.create(deck, { sheet: "all" });
  deepEqual(await textsOf(ann, deck), WEEKS.flatMap(week));
  await ann.create(deck, [["sheet", "Week 6"], ["sheet", "Week 7"]]);
  deepEqual(await textsOf(ann, deck), [6, 7].flatMap(week));
  const ticked = (await ann.get(deck)).all("[name=sheet][checked]");
  deepEqual(ticked.map(({ attrs }) => attrs.value), ["Week 6", "Week 7"]);
});

storeTest("a workbook becomes a deck for each sheet, once, and one of them all", async (ann) => {
  const deck = await imported(ann, "Term.xlsx", BOOK);
  const [fields] = formsIn(await ann.get(deck), "form[action$=sheets]");
  await ann.create(`${deck}/sheets`, fields);
  const links = (await ann.get(await ann.create(`${deck}/sheets`, fields))).all("[data-deck] a");
  const titles = links.map((link) => link.children[1].text);
  deepEqual(titles, ["Term", ...WEEKS.map((number) => `Term: Week ${number}`)]);
  deepEqual(await textsOf(ann, links[7].attrs.href), week(7));
  deepEqual(await textsOf(ann, deck), WEEKS.flatMap(week));
});

siteTest("only its owner makes a deck of each sheet, and only of several", async (ann, site) => {
  const deck = await ann.create("/decks", { text: NOUNS });
  match((await ann.post(`${deck}/sheets`)).alert, /Only one sheet/);
  equal((await site.visitor().post(`${deck}/sheets`)).status, 403);
});

storeTest("skipped lines stay in view until they are mended or dismissed", async (ann) => {
  const deck = await ann.create("/decks", { text: "Butter;\nHund;dog\nKatze;cat\nKuh;\nEi;egg" });
  const skipped = async () => formsIn(await ann.get(deck), ".skipped-lines form");
  deepEqual((await skipped()).map(({ front }) => front), ["Butter", "Kuh"]);
  await ann.create(`${deck}/pairs/${(await pairsOn(ann, deck))[0]}`, { back: "hound" });
  const [butter, cow] = await skipped();
  const refused = await ann.post(`${deck}/pairs`, { ...butter, front: "", back: "butter" });
  equal(refused.one(".skipped-lines [open] [name=back]").attrs.value, "butter");
  await addPair(ann, deck, { ...butter, back: "butter" });
  deepEqual([(await textsOf(ann, deck)).at(-1), await skipped()], [["Butter", "butter"], [cow]]);
  await ann.create(deck, { dismiss: "on" });
  deepEqual([await skipped(), (await ann.get(deck)).one(".skipped")], [[], null]);
});

siteTest("a list with its languages the other way round is turned to fit the deck", async (ann) => {
  const deck = await ann.create("/decks", { text: "Deutsch;Englisch\nHund;dog\nKatze;cat" });
  await addPair(ann, deck, { text: "Englisch;Deutsch\ncow;Kuh\nbird;Vogel" });
  deepEqual((await textsOf(ann, deck)).map(([front]) => front), ["Hund", "Katze", "Kuh", "Vogel"]);
  const fronts = (await ann.get(deck)).all("[data-pair] .front bdi");
  deepEqual(fronts.map(({ attrs }) => attrs.lang), ["de", "de", "de", "de"]);
});

siteTest("a file that is no list gets its true cause, and advice for it", async (ann) => {
  const causes = [
    [zipped({ "ppt/presentation.xml": "<p/>" }), /presentation. Copy its table/],
    ['<?xml version="1.0"?>\n<GLOSSARY><INFO><NAME>A</NAME></INFO></GLOSSARY>', /XML file/],
    ['[{"front": "a", "back": NaN}, {"front": "b", "back": "c"}]', /Replace NaN/],
    ["<!DOCTYPE html>\n<html><body><p>a</p></body></html>", /web page/],
  ];
  for (const [content, cause] of causes) {
    match((await ann.post("/decks", parts({ file: new File([content], "list") }))).alert, cause);
  }
});

siteTest("an added workbook still fits the deck when it is read again", async (ann) => {
  const deck = await ann.create("/decks", { text: "Deutsch;Englisch\nHund;dog\nKatze;cat" });
  const sheet = (number) => [["Englisch", "Deutsch"], ...week(number), ["cow", "Kuh"]];
  await addPair(ann, deck, {
    file: new File([xlsx({ A: sheet(1), "B ": sheet(2) })], "more.xlsx"),
  });
  await ann.create(deck, formsIn(await ann.get(deck), "[data-guess=sheet] form")[1]);
  const fronts = (await ann.get(deck)).all("[data-pair] .front [lang=de]").map(({ text }) => text);
  deepEqual(fronts, ["Hund", "Katze", "eins 2", "zwei 2", "Kuh"]);
});

siteTest("lines that were joined can be parted again", async (ann) => {
  const deck = await ann.create("/decks", { text: "dog = Hund\ncat = Katze\nhorse\ncow = Kuh" });
  await ann.create(deck, { wrapped: "on" });
  deepEqual((await textsOf(ann, deck))[1], ["cat", "Katze horse"]);
  equal((await ann.get(deck)).says("[name=wrapped] [selected]"), "Yes");
  await ann.create(deck, { wrapped: "off" });
  deepEqual((await textsOf(ann, deck))[1], ["cat", "Katze"]);
});

siteTest("a sheet that lacks the chosen columns still gets its deck", async (ann) => {
  const wide = week(1).map((row) => [...row, `${row[0]}!`]);
  const deck = await imported(ann, "Term.xlsx", xlsx({ A: wide, B: week(2) }));
  await ann.create(deck, { front: 2, back: 3 });
  equal((await ann.get(await ann.create(`${deck}/sheets`))).all("[data-deck]").length, 3);
});

siteTest("the reading of JSON names no separator, and offers none", async (ann) => {
  const text = JSON.stringify([{ en: "dog", de: "Hund" }, { en: "cat", de: "Katze" }]);
  const page = await ann.get(await ann.create("/decks", { text }));
  equal(page.says("#lines"), "Column 1 is paired with column 2.");
  equal(page.one("#reading [name=separator]"), null);
});
