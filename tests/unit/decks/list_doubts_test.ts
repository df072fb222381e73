import { deepEqual, equal } from "node:assert/strict";
import { asked, drawn, read } from "./list_support.ts";

Deno.test("a first row that may be a header is kept, and asked about", () => {
  const reading = read("Animal,Noise\ndog,woof\ncat,meow\ncow,moo");
  deepEqual(asked(reading), ["header: off, on"]);
  deepEqual(reading.doubts[0].answers[0].sample[0], ["Animal", "Noise"]);
});

Deno.test("two names that may be a pair are asked about", () => {
  deepEqual(asked(read("page,Seite\nbook,Buch\npen,Stift\ndesk,Pult")), ["header: on, off"]);
});

Deno.test("three columns alike are offered two at a time", () => {
  const [{ answers }] = read("dog,Hund,chien\ncat,Katze,chat").doubts;
  deepEqual(answers.map(({ sample }) => drawn(sample.slice(0, 1))), [
    "dog→Hund",
    "dog→chien",
    "Hund→chien",
  ]);
});

Deno.test("words with a space between them may be pairs, unless the first is an article", () => {
  deepEqual(asked(read("dog Hund\ncat Katze\ncow Kuh")), ["separator: none, space"]);
  deepEqual(asked(read("der Hund\ndie Katze\ndas Haus")), []);
});

Deno.test("an answer settles its doubt", () => {
  const text = "dog Hund\ncat Katze";
  const reading = read(text, read(text).doubts[0].answers[1].choices);
  equal(drawn(reading.pairs), "dog→Hund / cat→Katze");
  deepEqual(reading.doubts, []);
});
