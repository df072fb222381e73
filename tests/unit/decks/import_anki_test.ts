import { deepEqual, equal } from "node:assert/strict";
import { CONTENT_LIMITS } from "@/decks/import/limits.ts";
import { cardPicture, PICTURE_LIMITS } from "@/decks/picture.ts";
import { type AnkiDeck, newAnkiParts, oldAnkiParts } from "@/tests/support/anki.ts";
import { causeOf, packageIn, textIn, written } from "@/tests/support/opened.ts";
import { joined } from "@/tests/support/zipped.ts";

const pairsIn = async (deck: AnkiDeck) => written(await packageIn(newAnkiParts(deck)));

for (const [age, partsOf] of Object.entries({ older: oldAnkiParts, newer: newAnkiParts })) {
  Deno.test(`${age} Anki packages give their title, notes, pictures and sounds`, async () => {
    const deck = await packageIn(partsOf({
      name: "German::Pets",
      notes: [['<img src="a%20cat.png">', "Katze[sound:k&amp;ö.mp3]"], ["dog", "Hund"]],
      media: { "k&ö.mp3": joined(["miaow"]), "a cat.png": joined(["fur"]) },
    }));
    equal(deck.title, "Pets");
    deepEqual(written(deck), ["<a cat.png> = Katze ♪k&ö.mp3", "dog = Hund"]);
    const [{ front, back }] = deck.pairs;
    deepEqual([await textIn(front.picture), await textIn(back?.sound)], ["fur", "miaow"]);
  });

  Deno.test(`in ${age} Anki packages, the first card says which fields are paired`, async () => {
    const type = { fields: ["Id", "Land", "City"], question: "{{City}}", answer: "{{Land}}" };
    const deck = await packageIn(partsOf({ ...type, notes: [["7", "Peru", "Lima"]] }));
    deepEqual([deck.title, written(deck)], [undefined, ["Lima = Peru"]]);
  });
}

Deno.test("a note's HTML becomes the words that it shows", async () => {
  const front = "<style>b{}</style><b>x</b><sup>2</sup>&nbsp;&lt;<br>y<script>go()</script>";
  const notes = [[front, "<ruby>猫<rt>ねこ</rt></ruby>"]];
  deepEqual(await pairsIn({ notes }), ["x² < y = 猫"]);
});

Deno.test("a note with an empty side or a missing picture is counted as unusable", async () => {
  const notes = [["cat", ""], ['<img src="gone.png">', "Hund"], ["cow", "Kuh"]];
  const deck = await packageIn(oldAnkiParts({ notes }));
  deepEqual([written(deck), deck.unusable], [["cow = Kuh"], 2]);
});

Deno.test("each gap of a cloze is a pair", async () => {
  const type = { fields: ["Text", "Extra"], question: "{{cloze:Text}}", answer: "{{cloze:Text}}" };
  deepEqual(await pairsIn({ ...type, notes: [["{{c1::Lima}} is in {{c2::Peru::land}}", ""]] }), [
    "[…] is in Peru = Lima",
    "Lima is in [land] = Peru",
  ]);
});

Deno.test("a word is paired with its meaning, ahead of its reading or an example", async () => {
  const note = {
    fields: ["Word", "Pinyin", "Example", "Deutsch"],
    notes: [["猫", "māo", "有猫", "Katze"]],
  };
  const answer = "{{Pinyin}}{{Example}}{{Deutsch}}";
  deepEqual(await pairsIn({ ...note, question: "{{Example}}{{Word}}", answer }), ["猫 = Katze"]);
});

Deno.test("a meaning that the question folds away is still the answer", async () => {
  const note = { fields: ["Word", "Coloured", "Meaning"], notes: [["猫", "<i>猫</i>", "cat"]] };
  const card = { question: "{{Word}}<p hidden>{{Meaning}}", answer: "{{Coloured}}{{Meaning}}" };
  deepEqual(await pairsIn({ ...note, ...card }), ["猫 = cat"]);
});

Deno.test("a meaning that the question shows by a picture is not the answer too", async () => {
  const deck = await pairsIn({
    fields: ["Picture", "English", "Spanish"],
    question: "{{Picture}}{{English}}",
    answer: "{{English}}{{Spanish}}",
    notes: [['<img src="c.png">', "cat", "gato"]],
    media: { "c.png": joined(["fur"]) },
  });
  deepEqual(deck, ["cat <c.png> = gato"]);
});

Deno.test("a field that is the same in every note is not a side", async () => {
  const notes = [..."abcde"].map((letter) => ["Unit 1", letter, letter.toUpperCase()]);
  const type = { fields: ["Unit", "Front", "Back"], question: "{{Unit}}{{Front}}" };
  equal((await pairsIn({ ...type, notes }))[0], "a = A");
});

Deno.test("notes past the limit are counted as unusable", async () => {
  const sql =
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT ${CONTENT_LIMITS.pairs})
    INSERT INTO notes SELECT 2, '' FROM n`;
  const deck = await packageIn(oldAnkiParts({ notes: [["a", "b"]], sql }));
  deepEqual([written(deck), deck.unusable], [["a = b"], CONTENT_LIMITS.pairs]);
});

Deno.test("a collection's own SQL is never run", async () => {
  const sql =
    "DROP TABLE notes; CREATE VIEW notes AS SELECT 1 AS mid, 'a' || char(31) || 'b' AS flds";
  equal(await causeOf(oldAnkiParts({ notes: [], sql })), "damaged-file");
});

Deno.test("a compressed picture is unpacked no further than a picture's limit", async () => {
  const media = { "a.png": new Uint8Array(PICTURE_LIMITS.bytes + 100_000) };
  const deck = await packageIn(newAnkiParts({ notes: [['<img src="a.png">', "a"]], media }));
  const bytes = await deck.pairs[0].front.picture!.bytes();
  equal(bytes.length, PICTURE_LIMITS.bytes + 1);
  deepEqual(await cardPicture(bytes), { refused: "too-large" });
});

Deno.test("shared and nested clozes, lines of meanings and readings become plain text", async () => {
  const pairsOf = (...note: string[]) => pairsIn({ notes: [note] });
  deepEqual(await pairsOf("{{c1,2::Paris}} is in {{c2::France}}", ""), [
    "[…] is in France = Paris",
    "[…] is in […] = Paris, France",
  ]);
  deepEqual(await pairsOf("{{c1::Canberra {{c2::City}}}} is far", ""), [
    "[…] is far = Canberra City",
    "Canberra […] is far = City",
  ]);
  deepEqual(await pairsOf("山[やま]", "mountain<br>hill"), ["山（やま） = mountain, hill"]);
});
