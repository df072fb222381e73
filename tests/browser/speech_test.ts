import { deepEqual } from "node:assert/strict";
import { stillTest } from "@/tests/support/browser.ts";
import { withVoices } from "@/tests/support/voices.ts";

// In the order in which a Mac lists them.
const APPLE = [
  "en-US Albert",
  "fr-CA Amélie",
  "en-US Bad News",
  "en-GB Daniel",
  "de-DE Eddy (German (Germany))",
  "de-DE Helena",
  "zh-TW Meijia",
  "en-US Samantha",
  "zh-HK Sinji",
  "fr-FR Thomas",
  "zh-CN Tingting",
];

async function heard(open, sayings) {
  const tab = await open();
  await tab.page.addInitScript(withVoices, APPLE);
  await tab.deal({ mode: "little" });
  return tab.page.evaluate(async (sayings) => {
    const { say } = await import(document.querySelector("script[src*='/speech.']").src);
    for (const [text, language] of sayings) await say(text, language);
    return globalThis.heard;
  }, sayings);
}

stillTest("a language is spoken by a serious voice of its usual region", async (open) => {
  const voices = {
    en: "en-US Samantha",
    "en-GB": "en-GB Daniel",
    de: "de-DE Helena",
    fr: "fr-FR Thomas",
    zh: "zh-CN Tingting",
    "zh-Hant": "zh-TW Meijia",
  };
  deepEqual(
    await heard(open, Object.keys(voices).map((language) => ["a", language])),
    Object.values(voices).map((voice) => `${voice} a`),
  );
});

stillTest("no blank or grammar note is read out", async (open) => {
  const texts = {
    "I ______ my teeth": "I, my teeth",
    "warten auf (+ Akk.)": "warten auf",
    "___ is a cat [n.]": "is a cat",
    "She likes ____.": "She likes",
    "I _ _ _ you": "I, you",
    "mit + Dat.": "mit",
    "(sich) freuen": "(sich) freuen",
    "2(x + 3) = Ca(OH)2": "2(x + 3) = Ca(OH)2",
    "(2 + 3) × 4": "(2 + 3) × 4",
    "(a)": "(a)",
  };
  deepEqual(
    await heard(open, Object.keys(texts).map((text) => [text, "en"])),
    Object.values(texts).map((said) => `en-US Samantha ${said}`),
  );
});
