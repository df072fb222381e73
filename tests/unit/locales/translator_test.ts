import { deepEqual, equal, match } from "node:assert/strict";
import { translatorFor } from "@/locales/locales.ts";
import { translator } from "@/locales/translator.ts";

const [en, es, de, fr] = await Promise.all(["en", "es", "de", "fr"].map(translatorFor));
const pairs = (t, counts) => counts.map((count) => t("game.pairs", { count }));

Deno.test("0, 1 and 2 pairs take each language's singular or plural", () => {
  deepEqual(pairs(en, [0, 1, 2]), ["0 pairs", "1 pair", "2 pairs"]);
  deepEqual(pairs(es, [0, 1, 2]), ["0 parejas", "1 pareja", "2 parejas"]);
  deepEqual(pairs(de, [0, 1, 2]), ["0 Paare", "1 Paar", "2 Paare"]);
  deepEqual(pairs(fr, [0, 1, 2]), ["0 paire", "1 paire", "2 paires"]);
});

Deno.test("pairs agree with the sentence round them", () => {
  equal(es("game.found", { count: 1, all: 12 }), "1 de 12 parejas");
  equal(es("result.practise", { count: 1 }), "Practicar 1 fallo");
  equal(de("game.found", { count: 1, all: 12 }), "1 von 12 Paaren");
  equal(de("result.wins", { name: "Ada", count: 2 }), "Ada gewinnt mit 2 Paaren!");
  equal(fr("game.found", { count: 0, all: 12 }), "0 paire sur 12");
  equal(fr("result.practise", { count: 2 }), "Revoir 2 oublis");
});

Deno.test("a language can have more forms than a singular and a plural", () => {
  const game = { pairs: "{count, plural, one {# para} few {# pary} other {# par}}" };
  deepEqual(pairs(translator("pl", { game }, []), [1, 3, 5]), ["1 para", "3 pary", "5 par"]);
});

Deno.test("a message that a language lacks or leaves empty is English, plurals and all", () => {
  const t = translator("fr", { site: { play: "Jouer", save: "" } }, []);
  deepEqual([t("site.play"), t("site.save"), t("site.yes")], ["Jouer", "Save", "Yes"]);
  deepEqual(pairs(t, [0]), ["0 pairs"]);
  equal(t.label("modes", "classic"), "Classic");
});

Deno.test("a face that a language has not named takes the next name that there is", () => {
  const t = translator("de", {}, [{}, { sealife: { crab: "Shore crab" } }]);
  equal(t.face("sealife", "crab"), "Shore crab");
});

Deno.test("a mode, deck or face that has no name yet is called by its key", () => {
  equal(de.label("modes", "blitz"), "Blitz");
  equal(de.label("artDecks", "farm-life"), "Farm life");
  equal(de.face("farm-life", "hay-bale"), "Hay bale");
});

Deno.test("apostrophes and angle brackets are text, in a message and in a value", () => {
  const t = translator("fr", { site: { yes: "l''un" }, board: { up: "<b>{face}, l'autre" } }, []);
  equal(t("site.yes"), "l'un");
  equal(t("board.up", { face: "'{x}' <i>" }), "<b>'{x}' <i>, l'autre");
});

Deno.test("a measure is written as the language writes numbers, and a count plainly", () => {
  match(de("problems.notWait", { field: "", typed: "", least: 0.2, most: 10 }), /0,2/);
  deepEqual(pairs(en, [1500]), ["1500 pairs"]);
});
