import { deepEqual, equal } from "node:assert/strict";
import { readSource } from "@/decks/list/source.ts";
import expected from "@/tests/fixtures/imports/expected.json" with { type: "json" };
import { asked, drawn, read } from "./list_support.ts";

const PETS = "dog→Hund / cat→Katze / bear→Bär";

for (const [name, { pairs }] of Object.entries(expected)) {
  if (/\.(xlsx|ods|docx)$/.test(name)) continue;
  Deno.test(`${name} gives its pairs with no option and no doubt`, () => {
    const reading = read(
      Deno.readFileSync(new URL(`../../fixtures/imports/${name}`, import.meta.url)),
    );
    deepEqual([reading.pairs, asked(reading)], [pairs, []]);
  });
}

const CLEAN = {
  "JSON objects":
    '[{"id":1,"q":"dog","a":"Hund"},{"id":2,"q":"cat","a":"Katze"},{"id":3,"q":"bear","a":"Bär"}]',
  "a JSON map": '{"dog":"Hund","cat":"Katze","bear":["Bär"]}',
  "JSON by topic": '{"pets":{"dog":"Hund","cat":"Katze"},"wild":{"bear":"Bär"}}',
  "JSON columns": '{"English":["dog","cat","bear"],"German":["Hund","Katze","Bär"]}',
  "JSON Lines": '["dog","Hund"]\r\n\r\n["cat","Katze"]\r\n["bear","Bär"]',
  "JSON in a fence": '```json\n[["dog","Hund"],["cat","Katze"],["bear","Bär"],]\n```\n',
  "JSON below a comment": '// Pets\n[["dog","Hund"],["cat","Katze"],["bear","Bär"]]',
  "indented backs": "dog\n  Hund\ncat\n  Katze\nbear\n  Bär",
  "a question mark between its sides": "dog\n?\nHund\n\ncat\n?\nKatze\n\nbear\n??\nBär",
  "HTML and no settings": "dog\t<div>Hund</div>\ncat\tKatze&nbsp;\nbear\t<b>Bär</b>",
  "its pairs across two rows": "English,dog,cat,bear\nGerman,Hund,Katze,Bär",
  "two blocks side by side": "English,German,,English,German\ndog,Hund,,bear,Bär\ncat,Katze,,,",
  "synonyms beside named sides":
    "word,translation,synonym\ndog,Hund,cur\ncat,Katze,puss\nbear,Bär,bruin",
  "two languages and a definition":
    "en,de,definition\ndog,Hund,barks\ncat,Katze,purrs\nbear,Bär,growls",
};

for (const [shape, text] of Object.entries(CLEAN)) {
  Deno.test(`a list with ${shape} is read with no doubt`, () => {
    const reading = read(text);
    deepEqual([drawn(reading.pairs), asked(reading)], [PETS, []]);
  });
}

for (
  const [text, pairs] of Object.entries({
    "dog = Hund": "dog→Hund",
    "- dog: Hund": "dog→Hund",
    "dog": "dog→dog",
    "ice cream": "ice cream→ice cream",
    "T-shirt": "T-shirt→T-shirt",
    "big = groß; dick": "big→groß; dick",
    "question = Antwort": "question→Antwort",
    "Q: dog\nA: Hund": "dog→Hund",
    "Term,Meaning\ndog,Hund": "dog→Hund",
    '[{"front":"dog","back":"Hund"}]': "dog→Hund",
  })
) {
  Deno.test(`${JSON.stringify(text)} is one pair, which is enough only if so asked`, () => {
    const reading = read(text, {}, 1);
    deepEqual([drawn(reading.pairs), asked(reading)], [pairs, []]);
    deepEqual(readSource({ text }, {}), { refused: "too-few" });
  });
}

Deno.test("the forms of a verb stay on one side", () => {
  for (const sign of [" = ", "=", " - ", ": "]) {
    const { pairs } = read(`go,went,gone${sign}gehen\nsee,saw,seen${sign}sehen`);
    equal(drawn(pairs), "go,went,gone→gehen / see,saw,seen→sehen");
  }
});

Deno.test("Anki's quotes hold between spaces", () => {
  const { pairs } = read('#separator:Space\n"ice cream" Eis\ndog "der Hund"');
  equal(drawn(pairs), "ice cream→Eis / dog→der Hund");
});

Deno.test("a cloze note pairs its gaps with what fills them", () => {
  const { pairs, notes } = read(
    "A {{c1::dog}} barks\t\n{{c1::Rome::city}} is in {{c2::Italy}}\tmore",
  );
  equal(drawn(pairs), "A […] barks→dog / […] is in […]→Rome, Italy");
  deepEqual(notes, [{ line: 1, code: "cloze" }, { line: 2, code: "cloze" }]);
});

Deno.test("a change of script parts the sides, unless a sign does", () => {
  equal(drawn(read("dog [dɒɡ] 狗\ncat 猫").pairs), "dog [dɒɡ]→狗 / cat→猫");
  equal(drawn(read("dog (명) : 개\nrun (동) : 달리다").pairs), "dog (명)→개 / run (동)→달리다");
});

Deno.test("a label that opens every line is not a side", () => {
  const text = ["dog@Hund", "cat@Katze", "cow@Kuh", "owl@Eule"].map((pair) => `Say: ${pair}`);
  deepEqual(read(text.join("\n")).pairs[0], ["Say: dog", "Hund"]);
});

Deno.test("lines that alternate in kind are fronts and backs", () => {
  equal(
    drawn(read("Who barks?\nDogs\nWho purrs?\nCats\nWho moos?\nCows").pairs),
    "Who barks?→Dogs / Who purrs?→Cats / Who moos?→Cows",
  );
  deepEqual(read("dog\nHund\ncat\nKatze\ncow\nKuh\nowl\nEule").pairs[3], ["owl", "Eule"]);
  equal(read("dog\ncat\ncow\nowl\nfox\nhen\npig\nant").columns, 1);
});

Deno.test("the lines of a quoted field are not a front and a back", () => {
  equal(
    drawn(read('dog,"Hund\n  Rüde"\ncat,"Katze\n  Kater"').pairs),
    "dog→Hund Rüde / cat→Katze Kater",
  );
});

Deno.test("a first pair with a word in another script is no header", () => {
  equal(read("bear = oso медведь\ndog = perro\ncat = gato\ncow = vaca").header, false);
});

Deno.test("one column cannot be both sides", () => {
  deepEqual(readSource({ text: "a,b\nc,d" }, { front: 2, back: 2 }), { refused: "same-column" });
});

Deno.test("a header names the columns and their languages", () => {
  const { columnNames, languages } = read("English,Español\ndog,perro\ncat,gato", { front: 2 });
  deepEqual([columnNames, languages], [["English", "Español"], { front: "es", back: "en" }]);
});
