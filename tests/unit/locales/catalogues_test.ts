import { IntlMessageFormat } from "intl-messageformat";
import { deepEqual, doesNotMatch, match } from "node:assert/strict";
import { LANGUAGES, translatorFor } from "@/locales/locales.ts";
import { ENGLISH, flattened } from "@/locales/messages.ts";

function messagesOf(language) {
  const file = new URL(`../../../locales/${language}.json`, import.meta.url);
  return new Map(flattened(JSON.parse(Deno.readTextFileSync(file))));
}

/** Lists a message's parts, those inside a plural's forms too. */
function partsOf(message) {
  const within = (parts) =>
    parts.flatMap((
      part,
    ) => [part, ...Object.values(part.options ?? {}).flatMap(({ value }) => within(value))]);
  return within(new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).getAst());
}

function placeholders(message) {
  const named = partsOf(message).filter(({ type, value }) => type !== 0 && value !== undefined);
  return [...new Set(named.map(({ value }) => value))].sort();
}

/** Says every message that a language has, with a number for each placeholder. */
async function textsOf(language) {
  const t = await translatorFor(language);
  return [...messagesOf(language)].map(([key, message]) => {
    const values = Object.fromEntries(placeholders(message).map((name) => [name, 71]));
    return [key, t(key, values)];
  });
}

for (const language of Object.keys(LANGUAGES)) {
  Deno.test(`${language} has no empty or broken message`, async () => {
    for (const [key, message] of messagesOf(language)) match(message, /\S/, key);
    for (const [key, text] of await textsOf(language)) {
      const isAboutNaN = key === "problems.notAList.invalid-json";
      doesNotMatch(text, isAboutNaN ? /undefined|[{}]/ : /undefined|NaN|[{}]/, key);
    }
  });
}

for (const language of Object.keys(LANGUAGES).filter((code) => code !== "en")) {
  const messages = messagesOf(language);

  Deno.test(`${language} has every message of English, and no other`, () => {
    deepEqual([...new Set(messages.keys()).symmetricDifference(new Set(ENGLISH.keys()))], []);
  });

  Deno.test(`${language} has every form of a plural that its numbers take`, () => {
    const rules = new Intl.PluralRules(language);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    for (const [key, message] of messages) {
      for (const { options } of partsOf(message).filter(({ pluralType }) => pluralType)) {
        deepEqual([...needed].filter((form) => !options[form]), [], key);
      }
    }
  });

  Deno.test(`${language} keeps every placeholder, and every word that must be typed`, () => {
    const typed = (message) => new Set(message.match(/manual|HOST=0\.0\.0\.0/g));
    for (const [key, message] of messages) {
      deepEqual(placeholders(message), placeholders(ENGLISH.get(key)), key);
      deepEqual(typed(message), typed(ENGLISH.get(key)), key);
    }
  });
}

Deno.test("French punctuation has a space that cannot break", async () => {
  for (const [key, text] of await textsOf("fr")) {
    doesNotMatch(text.replace(/\d:\d/g, ""), /[^\u00a0][:;!?»]|«[^\u00a0]/, key);
  }
});

Deno.test("an animal is called what a child calls it, and never a face or a head", () => {
  const part = /face|gesicht|^(cara|rosto|tête) de|głowa|морда|голова|وجه|の顔|脸/i;
  for (const language of Object.keys(LANGUAGES)) {
    const file = new URL(`../../../locales/faces/${language}.json`, import.meta.url);
    const { animals, emoji } = JSON.parse(Deno.readTextFileSync(file));
    const names = [...Object.values(animals), ...Object.values(emoji)];
    deepEqual(names.filter((name) => part.test(name)), [], language);
  }
});
