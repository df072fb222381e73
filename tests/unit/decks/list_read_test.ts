import { deepEqual, equal } from "node:assert/strict";
import { pairsCsv, unguarded } from "@/decks/list/export.ts";
import type { ListChoices } from "@/decks/list/reading.ts";
import { readList } from "./list_support.ts";

function read(text: string, choices?: ListChoices) {
  const reading = readList(text, choices);
  if ("refused" in reading) throw new Error(JSON.stringify(reading));
  return reading;
}

const drawn = (text: string, choices?: ListChoices) =>
  read(text, choices).pairs.map((pair) => pair.join("→")).join(" / ");
const noted = (text: string) => read(text).notes.map(({ line, code }) => `${line} ${code}`).join();
const numbered = (count: number) =>
  Array.from({ length: count }, (_, n) => `w${n},${n}`).join("\n");

const SAME_PAIRS = {
  "old Mac and mixed line ends": "dog,Hund\rcat,Katze\r\nbear,Bär\n",
  "Excel's sep= line": "sep=;\r\ndog;Hund\r\ncat;Katze\r\nbear;Bär",
  "quotes and spaces around fields": '"dog" , "Hund"\n"cat", "Katze"\n bear ,"Bär" ',
  "empty columns and rows": ",dog,,Hund,\n,,,,\n,cat,,Katze,\n,bear,,Bär,",
  "an index column": "1,dog,Hund\n2,cat,Katze\n3,bear,Bär",
  "an index column with no name": ",English,German\n0,dog,Hund\n1,cat,Katze\n2,bear,Bär",
  "a named id column": "id;Wort;Übersetzung\nxq;dog;Hund\nzt;cat;Katze\nkk;bear;Bär",
  "a lesson column": "Pets,dog,Hund\nPets,cat,Katze\nPets,bear,Bär",
  "a column of pictures": "d.png\tdog\tHund\nc.png\tcat\tKatze\nb.png\tbear\tBär",
  "a sparse column of remarks": "dog,Hund,\ncat,Katze,f\nbear,Bär,",
  "a Spanish header": "Inglés;Alemán\ndog;Hund\ncat;Katze\nbear;Bär",
  "a German header": "Vorderseite\tRückseite\ndog\tHund\ncat\tKatze\nbear\tBär",
  "a French header": "Mot anglais,Traduction\ndog,Hund\ncat,Katze\nbear,Bär",
  "a typed header": "English (UK) - Deutsch\ndog - Hund\ncat - Katze\nbear - Bär",
  "the answer before the question": "Answer,Question\nHund,dog\nKatze,cat\nBär,bear",
  "a repeated header": "Term,Meaning\ndog,Hund\nTerm,Meaning\ncat,Katze\nbear,Bär",
  "a title with a comma": "Animals, wild\n\nTerm,Meaning\ndog,Hund\ncat,Katze\nbear,Bär",
  "a title with the separator": "Unit 3: Animals\n\ndog: Hund\ncat: Katze\nbear: Bär",
  "comments above it": "# Exported: 2024\n# From: A, B\ndog,Hund\ncat,Katze\nbear,Bär",
  "a code fence": "```csv\ndog,Hund\ncat,Katze\nbear,Bär\n```",
  "a Markdown table":
    "| Us | Them |\n|:--|--:|\n| **dog** | Hund |\n| **cat** | Katze |\n|bear|Bär|",
  "a Markdown table with no frame": "Us | Them\n--- | ---\ndog | Hund\ncat | Katze\nbear | Bär",
  "bullets": "- dog - Hund\n* cat — Katze\n• bear–Bär",
  "check boxes": "- [ ] dog: Hund\n- [x] cat: Katze\n- [ ] bear:Bär",
  "bold terms": "1. **dog:** Hund\n2. **cat:** Katze\n3. **bear**: Bär",
  "a word processor's numbering": "1.\tdog = Hund\n2.\tcat = Katze\n3.\tbear = Bär",
  "letters for numbers": "a) dog, Hund\nb) cat, Katze\nc) bear, Bär",
  "bare hyphens": "dog-Hund\ncat-Katze\nbear-Bär",
  "arrows": "dog -> Hund\ncat->Katze\nbear -> Bär",
  "double colons": "dog::Hund\ncat::Katze\nbear :: Bär",
  "slashes": "dog / Hund\ncat / Katze\nbear / Bär",
  "sides lined up with spaces": "dog    Hund\ncat    Katze\nbear   Bär",
  "sides lined up with tabs": "dog\t\tHund\ncat\t\tKatze\nbear\tBär",
  "Quizlet's cards on one line": "dog,Hund;cat,Katze;bear,Bär;",
  "Anki's entities without HTML":
    "#separator:Pipe\n#html:false\ndog|Hund&nbsp;\ncat|Katze\nbear|B&auml;r",
  "invisible characters": "\ufeffdog,\x1b[1mHund\x1b[0m\ncat\0,\u200bKatze\nbear,\u00a0Ba\u0308r",
  "a stated separator that it no longer has": "#separator:tab\ndog;Hund\ncat;Katze\nbear;Bär",
  "indented lines": "\tdog - Hund\n\tcat - Katze\n\tbear - Bär",
  "a header of mostly unknown names":
    "English,reading,German,a,b,c,d,e,f,g\ndog,dok,Hund\ncat,kat,Katze\nbear,ber,Bär",
  "an Italian header": "Parola,Traduzione\ndog,Hund\ncat,Katze\nbear,Bär",
  "a Russian header": "Слово;Перевод\ndog;Hund\ncat;Katze\nbear;Bär",
  "a Korean header": "단어,뜻\ndog,Hund\ncat,Katze\nbear,Bär",
  "a column of pronunciations": "dog\t/dɒɡ/\tHund\ncat\t[kæt]\tKatze\nbear\tˈbeə\tBär",
  "a column of parts of speech": "dog,n.,Hund\ncat,noun,Katze\nbear,(n),Bär",
  "a column of articles": "dog;der;Hund\ncat;die;Katze\nbear;der;Bär",
  "row numbers after a lesson": "Pets,1,dog,Hund\nPets,2,cat,Katze\nPets,3,bear,Bär",
  "Anki's column names": "#columns:Word,Reading,Meaning\ndog,dok,Hund\ncat,kat,Katze\nbear,ber,Bär",
  "Anki's sounds and no settings": "dog\tHund[sound:a.mp3]\ncat\tKatze [sound:b.mp3]\nbear\tBär",
  "italics and code": "- *dog* - Hund\n- _cat_ - Katze\n- `bear` - Bär",
  "quotes around typed sides": 'dog: "Hund"\n"cat" : "Katze"\nbear: Bär',
  "headings that hold the separator":
    "Unit 1: Pets\ndog: Hund\ncat: Katze\n\nUnit 2: Wild\nbear: Bär",
  "sentences around a Markdown table":
    "Hello, all\nLearn these, please\n\n|Us|Them|\n|--|--|\n|dog|Hund|\n|cat|Katze|\n|bear|Bär|\n\n" +
    "Good luck, all\nSee you, bye\nYours, Ada",
  "each back below its front": "Pets\n\ndog\nHund\n\ncat\nKatze\n\nbear\nBär\n",
  "questions and answers on their own lines": "Q: dog\nA: Hund\nQ: cat\nA: Katze\nQ: bear\nA: Bär",
  "JSON": '{"title":"Pets","pairs":[["dog","Hund"],["cat","Katze"],["bear","Bär"]]}',
};

for (const [shape, text] of Object.entries(SAME_PAIRS)) {
  Deno.test(`a list with ${shape} needs no option`, () => {
    equal(drawn(text), "dog→Hund / cat→Katze / bear→Bär");
  });
}

Deno.test("a quoted field may hold line breaks, and later lines keep their numbers", () => {
  const text = 'dog,"Hund,\r\n\r\nRüde"\r\nsmall,\r\ncat,Katze';
  equal(drawn(text), "dog→Hund, Rüde / cat→Katze");
  equal(noted(text), "4 one-side");
});

Deno.test("a stray quote stays text and swallows no row", () => {
  equal(drawn('dog,"Hund\ncat,Katze\nbear,"Bär"'), 'dog→"Hund / cat→Katze / bear→Bär');
  equal(drawn('"dog,Hund\nfoot,12"'), '"dog→Hund / foot→12"');
  equal(drawn('dog,"Hund\nfoot,12"\ncat,Katze').split(" / ").at(-1), "cat→Katze");
  equal(drawn('"Hi" he said\tHallo\nfoot\t12" long'), '"Hi" he said→Hallo / foot→12" long');
});

Deno.test("a further separator stays in its side and is noted", () => {
  const text = "via,road, way\nhortus, -i,garden\nhalf,0,5\nmurus,wall";
  equal(drawn(text), "via→road, way / hortus, -i→garden / half→0,5 / murus→wall");
  equal(noted(text), "1 extra-separator,2 extra-separator,3 extra-separator");
  equal(drawn("a = b = c\nd = e\nf = g"), "a→b = c / d→e / f→g");
});

Deno.test("the punctuation of prose is not the separator", () => {
  equal(drawn("go, went - gehen\nsee, saw - sehen"), "go, went→gehen / see, saw→sehen");
  equal(drawn("big,groß; dick\nold,alt; betagt"), "big→groß; dick / old→alt; betagt");
  equal(drawn("1,5 = 3/2\n0,5 = 1/2"), "1,5→3/2 / 0,5→1/2");
  equal(drawn("7:30: half past\n8:00: eight"), "7:30→half past / 8:00→eight");
  equal(read("Ada Lovelace\nJean-Luc\nder Hund\n7:30").columns, 1);
});

Deno.test("numbers that are content are kept", () => {
  equal(drawn("1,one\n2,two"), "1→one / 2→two");
  equal(drawn("1. = first\n2. = second"), "1.→first / 2.→second");
  equal(drawn("1.\tfirst\n2.\tsecond"), "1.→first / 2.→second");
  equal(drawn("3. Oktober;Einheit\n6. Januar;Könige"), "3. Oktober→Einheit / 6. Januar→Könige");
  equal(drawn("3+4,7,easy\n6x7,42,hard"), "3+4→7 / 6x7→42");
});

Deno.test("a first row that may be a pair is kept", () => {
  equal(read("word,Wort\ndog,Hund").header, false);
  equal(read("English,Englisch\ndog,Hund").header, false);
  equal(read("no,nein\nyes,ja").header, false);
});

Deno.test("words above a column of numbers are a header", () => {
  equal(drawn("Animal,Legs\ndog,4\nant,6\nhen,2"), "dog→4 / ant→6 / hen→2");
});

Deno.test("a title is told apart from headings and half pairs", () => {
  const text = "# Pets\n\nSmall:\ndog = Hund\nhamster\ncat = Katze\n\nLarge ones\nbear = Bär";
  equal(read(text).title, "Pets");
  equal(noted(text), "1 title,3 heading,5 one-side,8 heading");
  equal(noted("dog: Hund\nLarge ones:\nbear: Bär"), "2 heading");
  equal(read("Class 3b\n\nAda\nBen").title, "Class 3b");
});

Deno.test("a row that only looks like a heading is a pair", () => {
  equal(drawn("week 1 = Woche 1\ndog = Hund\ncat = Katze").split(" / ").length, 3);
  equal(read("Week 1: Pets\n\nWeek 2: Food\n\nWeek 3: Toys").pairs.length, 3);
  equal(drawn("@ (at);arroba\n# (hash);almohadilla"), "@ (at)→arroba / # (hash)→almohadilla");
});

Deno.test("front matter gives the title and no pairs", () => {
  const text = '---\ntitle: "Pets"\ntags:\n  - school\n---\n# Small\ndog: Hund\ncat: Katze';
  equal(drawn(text), "dog→Hund / cat→Katze");
  equal(read(text).title, "Pets");
  equal(noted(text), "2 setting,3 setting,4 setting,6 heading");
  equal(read("---\ndog: Hund\ncat: Katze\n---\nbear: Bär").pairs.length, 3);
});

Deno.test("lines in twos are not joined when they are pairs or one column is chosen", () => {
  equal(drawn("a = b\nc = d\n\ne = f\ng = h"), "a→b / c→d / e→f / g→h");
  equal(read("Ada\nBen\n\nCem\nDia", { separator: "none" }).pairs.length, 4);
});

Deno.test("stars, blanks and a few quotes are text", () => {
  equal(drawn("a*b*c = abc\n2 *3* 4 = 24"), "a*b*c→abc / 2 *3* 4→24");
  equal(
    drawn("I ___ it = like\n_at_ = cats\nd_g_ = dogs"),
    "I ___ it→like / _at_→cats / d_g_→dogs",
  );
  equal(drawn('cow = "moo"\ndog = Hund'), 'cow→"moo" / dog→Hund');
});

Deno.test("tags and entities stay text outside an Anki export", () => {
  equal(drawn("&amp;\tand\n<br>\tbreak"), "&amp;→and / <br>→break");
  equal(drawn("#html:false\n<b>\tbold\n<i>\titalic"), "<b>→bold / <i>→italic");
});

Deno.test("a lone column pairs each word with itself, but an unfilled one makes no pairs", () => {
  equal(drawn("\tAda\n\tBen"), "Ada→Ada / Ben→Ben");
  deepEqual(readList("Term\tMeaning\ndog\t\ncat\t\nbear\t"), { refused: "too-few" });
});

Deno.test("a choice overrules each guess", () => {
  const text = "Term,Meaning,Note\ndog,Hund,m\ncat,Katze,f";
  equal(drawn(text, { front: 3, back: 1 }), "m→dog / f→cat");
  equal(drawn(text, { front: 2 }), "Hund→dog / Katze→cat");
  equal(drawn(text, { header: false }), "Term→Meaning / dog→Hund / cat→Katze");
  equal(drawn("a,b\nc,d\ne,f", { header: true }), "c→d / e→f");
  equal(drawn("a,b\nc,d", { separator: "NONE" }), "a,b→a,b / c,d→c,d");
  equal(drawn("dog der Hund\ncat Katze", { separator: " " }), "dog→der Hund / cat→Katze");
  equal(drawn("a is b\nc is d", { separator: " is " }), "a→b / c→d");
});

Deno.test("a separator is reported by name where one fits", () => {
  equal(read("a;b\nc;d", { separator: ";" }).separator, "semicolon");
  equal(read("a::b\nc::d").separator, "::");
});

Deno.test("a column that is not there is refused", () => {
  deepEqual(readList("a,b\nc,d", { back: 3 }), { refused: "no-column", column: 3, columns: 2 });
});

Deno.test("a list with nothing in it is empty", () => {
  for (const text of ["", " \n", ",,\n,,", '""']) deepEqual(readList(text), { refused: "empty" });
});

Deno.test("a list may have 5,000 pairs and no more", () => {
  equal(read(numbered(5000)).pairs.length, 5000);
  deepEqual(readList(numbered(5001)), { refused: "too-many", line: 5001 });
  deepEqual(readList(numbered(50_000)), { refused: "too-many" });
});

Deno.test("a side may have 300 code points and no more", () => {
  equal(read(`a,b\nc,${"🐶".repeat(300)}`).pairs.length, 2);
  deepEqual(readList(`a,b\nc,${"x".repeat(301)}`), { refused: "side-too-long", line: 2 });
});

Deno.test("JSON that is broken or holds no pairs is not a list", () => {
  deepEqual(readList('{"name":"x"}'), { refused: "not-a-list", kind: "json" });
  for (const text of ['{"title":"x","pairs":[["a",', '[{"front":"a","back":NaN}]']) {
    deepEqual(readList(text), { refused: "not-a-list", kind: "invalid-json" });
  }
});

Deno.test("the export guards whatever a spreadsheet would rewrite, and reads back", () => {
  const sides = ["3 Mar", "$5", "(5)", "#N/A", "a\u202eb", "007", "1/2", "50%", "TRUE"];
  for (const side of sides) {
    const csv = pairsCsv([[side, "3 cats"]]);
    equal(csv.split("\r\n")[1], `"'${side}","3 cats"`);
    equal(unguarded(`'${side}`), side);
  }
});

Deno.test("a quiz's right answer is found by its option's label, wherever that stands", () => {
  const text = "Question,Option B,Option A,Correct\nswan,cisne,pato,2.0\ncrow,loro,cuervo,a";
  deepEqual(read(text).pairs, [["swan", "cisne"], ["crow", "cuervo"]]);
});

Deno.test("a quiz's numbers, a list's suffixes and an unclosed gap are taken as written", () => {
  const sums = "Question,Option 1,Option 2,Option 3,Correct\n1+1,4,5,2,2\n5-2,3,7,9,3";
  deepEqual(read(sums).pairs, [["1+1", "2"], ["5-2", "3"]]);
  const suffixes = ["-ology", "-phobia", "-graphy", "-cracy", "-archy"];
  const text = suffixes.map((suffix, at) => `${suffix} = meaning ${at}`).join("\n");
  deepEqual(read(text).pairs.map(([front]) => front), suffixes);
  deepEqual(read("A {{c1::cat}} on {{c2::the mat} today\tx\ndog\tHund").pairs[0], [
    "A […] on the mat} today",
    "cat",
  ]);
});
