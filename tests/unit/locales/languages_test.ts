import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import englishFaces from "@/locales/faces/en.json" with { type: "json" };
import { translatorFor } from "@/locales/locales.ts";
import { siteTest } from "@/tests/support/site.ts";

const languageOf = (page) => page.one("html").getAttribute("lang");

siteTest("the language is the best one in Accept-Language, or else English", async (visitor) => {
  const cases = [
    ["es", "es"],
    ["de-AT", "de"],
    ["FR-ca,en;q=0.8", "fr"],
    ["es-419,es;q=0.9", "es"],
    ["en;q=0.3, fr;q=0.5, de;q=0.9", "de"],
    ["ko, pt-BR;q=0.9, es;q=0.2", "pt"],
    ["zh-Hans-CN", "zh"],
    ["ar-EG", "ar"],
    ["fr;q=0, de;q=0.1", "de"],
    ["fr;q=0", "en"],
    ["ko, zh-CN;q=0.8", "zh"],
    ["ko, sv;q=0.8", "en"],
    ["*", "en"],
    [";;,=", "en"],
    ["", "en"],
  ];
  for (const [accepted, code] of cases) {
    const page = await visitor.get("/", { "accept-language": accepted });
    equal(languageOf(page), code, accepted);
    equal(page.says(".hero h1"), (await translatorFor(code))("home.title"), accepted);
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
  const [face] = Object.entries(englishFaces.sealife).find(([, name]) => name === english);
  for (const language of ["es", "de", "fr"]) {
    const t = await translatorFor(language);
    await visitor.post("/preferences", { language });
    const page = await game.page();
    notEqual(faceOn(page), english);
    equal(faceOn(page), t.face("sealife", face));
    ok(page.line.endsWith(t("status.second")), page.line);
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

siteTest("any script's digits work in a field", async (visitor) => {
  for (
    const [pairs, pause] of [["١٢", "٠٫٥"], ["۱۲", "۰٫۵"], ["१२", "०.५"], ["１２", "０．５"], [
      "𝟏𝟐",
      "𝟬,𝟱",
    ]]
  ) {
    const { options } = await visitor.deal({ pairs, pause });
    deepEqual([options.pairs, options.pause], [12, 0.5], pairs);
  }
  const game = await visitor.deal({ mode: "memorama", preview: 0 });
  deepEqual((await game.act("flips", { at: "٢،٣" })).cards("up"), [6]);
});

siteTest("Arabic alone runs right to left, and a page holds no other language", async (visitor) => {
  const pageIn = (language) => visitor.get("/", { "accept-language": language });
  const [arabic, polish] = [await pageIn("ar"), await pageIn("pl")];
  deepEqual([arabic, polish].map((page) => page.one("html").attrs.dir), ["rtl", "ltr"]);
  ok(!/[\u0600-\u06ff\u3040-\u9fff]/.test(polish.text));
});

siteTest("a preference may be sent as a full tag, or as any way of saying yes", async (visitor) => {
  await visitor.post("/preferences", { language: "pt-BR", sound: "true" });
  const page = await visitor.get("/preferences");
  equal(page.one("html").attrs.lang, "pt");
  match(visitor.cookies.get("preferences"), /sound%3Don/);
});
