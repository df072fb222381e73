import { deepEqual, doesNotMatch, equal, match, notEqual, ok } from "node:assert/strict";
import { grammarOf } from "../../views/words/grammar.ts";
import { labelIn, modeWords } from "../../views/words/labels.ts";
import { LANGUAGES } from "../../views/words/languages.ts";
import { siteTest } from "../support/site.ts";

const { en, es, de, fr } = LANGUAGES;

const TAKES_A_LIST = /\.(tie|foundIn|moreNotes|notOneOf|size|planes|unknownDeck)$/;

/** Lists every text, or function that makes one, with the path of keys that leads to it. */
function leaves(value, path = "") {
  if (typeof value !== "object") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`));
}

/** Makes a leaf's text, from arguments that can be told apart in it. */
function spoken(path, leaf) {
  if (typeof leaf !== "function") return leaf;
  const values = [71, 72, 73, 74].slice(0, leaf.length);
  if (TAKES_A_LIST.test(path)) values.push([values.pop()]);
  return leaf(...values);
}

const textsOf = (words) => new Map(leaves(words).map(([path, leaf]) => [path, spoken(path, leaf)]));
const languageOf = (page) => page.one("html").getAttribute("lang");

for (const [code, words] of Object.entries(LANGUAGES)) {
  Deno.test(`${code} has the same keys as English, and no empty text`, () => {
    const shape = (of) => leaves(of).map(([path, leaf]) => `${path}: ${typeof leaf}`).sort();
    equal(words.code, code);
    deepEqual(shape(words), shape(en));
    for (const [path, text] of textsOf(words)) {
      match(text, /\S/, path);
      doesNotMatch(text, /undefined|NaN/, path);
    }
  });
}

for (const words of Object.values(LANGUAGES).slice(1)) {
  Deno.test(`${words.code} keeps every value, and every word that must be typed`, () => {
    const kept = (text) => new Set(text.match(/7[1-4]|manual|HOST=0\.0\.0\.0/g));
    const texts = textsOf(words);
    for (const [path, text] of textsOf(en)) deepEqual(kept(texts.get(path)), kept(text), path);
  });
}

Deno.test("0, 1 and 2 pairs take each language's singular or plural", () => {
  const forms = (words) => [0, 1, 2].map((n) => words.game.pairs(n));
  deepEqual(forms(en), ["0 pairs", "1 pair", "2 pairs"]);
  deepEqual(forms(es), ["0 parejas", "1 pareja", "2 parejas"]);
  deepEqual(forms(de), ["0 Paare", "1 Paar", "2 Paare"]);
  deepEqual(forms(fr), ["0 paire", "1 paire", "2 paires"]);
});

Deno.test("pairs agree with the sentence round them", () => {
  equal(es.game.found(1, 12), "1 de 12 parejas");
  equal(es.result.practise(1), "Practicar 1 pareja olvidada");
  equal(de.game.found(1, 12), "1 von 12 Paaren");
  equal(de.result.wins("Ada", 2), "Ada gewinnt mit 2 Paaren!");
  equal(fr.game.found(0, 12), "0 paire sur 12");
  equal(fr.result.practise(2), "Réviser 2 paires oubliées");
});

Deno.test("French punctuation has a space that cannot break", () => {
  for (const [path, text] of textsOf({ ...fr, faces: {} })) {
    doesNotMatch(text, /[^\u00a0][:;!?»]|«[^\u00a0]/, path);
  }
});

siteTest("the language is the best one in Accept-Language, or else English", async (visitor) => {
  const cases = [
    ["es", "es"],
    ["de-AT", "de"],
    ["FR-ca,en;q=0.8", "fr"],
    ["es-419,es;q=0.9", "es"],
    ["en;q=0.3, fr;q=0.5, de;q=0.9", "de"],
    ["ja, pt-BR;q=0.9, es;q=0.2", "es"],
    ["fr;q=0, de;q=0.1", "de"],
    ["fr;q=0", "en"],
    ["ja, zh-CN;q=0.8", "en"],
    ["*", "en"],
    [";;,=", "en"],
    ["", "en"],
  ];
  for (const [accepted, code] of cases) {
    const page = await visitor.get("/", { "accept-language": accepted });
    equal(languageOf(page), code, accepted);
    equal(page.says(".hero h1"), LANGUAGES[code].home.title, accepted);
  }
  equal(languageOf(await visitor.get("/")), "en");
});

siteTest("a chosen language beats the browser's, and is remembered", async (_, site) => {
  const visitor = site.visitor({ "accept-language": "de" });
  equal((await visitor.post("/preferences", { language: "fr" })).status, 303);
  equal((await visitor.get("/")).says(".hero h1"), "Trouve les paires");

  await visitor.post("/preferences", { theme: "dark" });
  const page = await visitor.get("/preferences");
  equal(languageOf(page), "fr");
  equal(page.one("[name=language][checked]").getAttribute("value"), "fr");
  equal(languageOf(await site.visitor().get("/")), "en");

  await visitor.post("/preferences", { language: "auto" });
  equal(languageOf(await visitor.get("/")), "de");
});

siteTest("a picked card's face is named in the viewer's language", async (visitor) => {
  const game = await visitor.deal({ deck: "sealife" });
  const faceOn = (board) => board.card(0).getAttribute("data-face");
  const english = faceOn(await game.pick(0));
  const [face] = Object.entries(en.faces.sealife).find(([, name]) => name === english);
  for (const words of [es, de, fr]) {
    await visitor.post("/preferences", { language: words.code });
    const page = await game.page();
    notEqual(faceOn(page), english);
    equal(faceOn(page), words.faces.sealife[face]);
    ok(page.line.endsWith(words.status.second), page.line);
  }
});

siteTest("a refusal is translated, with its field and what was typed", async (visitor) => {
  const refusals = {
    en: "Pairs: “x” does not work. Use a whole number from 2 to 100.",
    es: "Parejas: «x» no sirve. Usa un número entero de 2 a 100.",
    de: "Paare: „x“ geht nicht. Nimm eine ganze Zahl von 2 bis 100.",
    fr: "Paires : « x » ne va pas. Mets un nombre entier de 2 à 100.",
  };
  for (const [code, refusal] of Object.entries(refusals)) {
    const answer = await visitor.post("/games", { pairs: "x" }, { "accept-language": code });
    equal(answer.status, 422);
    equal(answer.alert, refusal);
  }
});

siteTest("a pause can be typed with the decimal comma that its hint shows", async (visitor) => {
  const { options } = await visitor.deal({ pause: "0,2" });
  equal(options.pause, (await visitor.deal({ pause: "0.2" })).options.pause);
});

Deno.test("a language can have more forms than a singular and a plural", () => {
  const forms = [1, 3, 5].map((n) => grammarOf("pl").count(n, "para", "par", { few: "pary" }));
  deepEqual(forms, ["1 para", "3 pary", "5 par"]);
});

Deno.test("a mode, deck or face that has no name yet is called by its key", () => {
  deepEqual([modeWords(de, "blitz").name, labelIn(de.artDecks, "farm-life")], [
    "Blitz",
    "Farm life",
  ]);
});
