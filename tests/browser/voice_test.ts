import { deepEqual, equal } from "node:assert/strict";
import { stillTest } from "@/tests/support/browser.ts";
import { chosen, sound } from "@/tests/support/decks.ts";
import { picture } from "@/tests/support/pictures.ts";
import { withVoices } from "@/tests/support/voices.ts";

const LISTENING = { text: "dog,Hund\ncat,Katze", "back-language": "de", listening: "back" };
const idOn = (tab) => tab.page.url().split("/").pop();
const heard = (tab, count) => tab.page.waitForFunction((count) => heard.length === count, count);
const readable = (tab) => tab.page.locator("#board .text > span:visible").allInnerTexts();

async function listeningGame(open, languages) {
  const tab = await open();
  await tab.page.addInitScript(withVoices, languages);
  await tab.post("/decks", LISTENING);
  await tab.deal({ mode: "custom", deck: idOn(tab), pause: "manual" });
  const { pairs, cards } = await tab.game();
  const dog = pairs.findIndex(([{ text }]) => text === "dog");
  return [tab, cards.indexOf(dog * 2), cards.indexOf(dog * 2 + 1)];
}

stillTest(
  "a listening card is said and not shown, again at a press, and shown once found",
  async (open) => {
    const [tab, front, back] = await listeningGame(open, ["en-US", "de_DE"]);
    await tab.pick(back);
    await heard(tab, 1);
    deepEqual(await readable(tab), []);
    await tab.card(back).click({ force: true });
    await heard(tab, 2);
    await tab.pick(front);
    await tab.press("Continue");
    await tab.phase("first");
    deepEqual(await tab.page.evaluate("heard"), ["de_DE Hund", "de_DE Hund"]);
    deepEqual((await readable(tab)).sort(), ["Hund", "dog"]);
  },
);

stillTest("with no voice for its language, a listening card shows its text", async (open) => {
  const [tab, , back] = await listeningGame(open, ["en-US"]);
  await tab.pick(back);
  deepEqual([await readable(tab), await tab.page.evaluate("heard")], [["Hund"], []]);
});

stillTest("a card plays as it turns, from a sound that came ahead", async (open) => {
  const tab = await open();
  await tab.page.addInitScript(() => {
    globalThis.heard = [];
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      return play.call(this).then(() => heard.push(this.src.split(":")[0]));
    };
  });
  await tab.post("/decks", { blank: "on" });
  for (const number of [1, 2]) {
    const multipart = { "front-sound": await chosen(sound(number)) };
    await tab.page.request.post(`${tab.page.url()}/pairs`, { multipart });
  }
  const asked = [];
  tab.page.on(
    "requestfinished",
    (request) => asked.push(...request.url().match(/sounds\/\d/) ?? []),
  );
  const [[first, second]] = await tab.deal({ mode: "custom", deck: idOn(tab), pause: "manual" });
  await tab.page.waitForLoadState("networkidle");
  deepEqual(asked, ["sounds/1", "sounds/2"]);
  await tab.pick(first);
  await heard(tab, 1);
  await tab.pick(second);
  await heard(tab, 2);
  deepEqual(await tab.page.evaluate("heard"), ["blob", "blob"]);
  equal(asked.length, 2);
});

stillTest("a picture whose words are only heard is marked with a loudspeaker", async (open) => {
  const tab = await open();
  await tab.page.addInitScript(withVoices, ["de-DE"]);
  await tab.post("/decks", LISTENING);
  const multipart = { "back-picture": await chosen(await picture(1)) };
  await tab.page.request.post(`${tab.page.url()}/pairs/1`, { multipart });
  await tab.deal({ mode: "custom", deck: idOn(tab), pause: "manual" });
  const { pairs, cards } = await tab.game();
  await tab.pick(cards.indexOf(pairs.findIndex(([, back]) => back.picture) * 2 + 1));
  const mark = (face) => getComputedStyle(face, "::after").content;
  equal(await tab.page.locator("#board .captioned").evaluate(mark), '""');
  deepEqual(await readable(tab), []);
});

stillTest("a press on an open card picks it, and it is said once", async (open) => {
  const tab = await open();
  await tab.page.addInitScript(withVoices, ["en-US"]);
  await tab.post("/preferences", { aloud: "on" });
  await tab.deal({ mode: "custom", faces: "up" });
  await tab.card(0).click();
  await tab.phase("second");
  await heard(tab, 1);
  deepEqual(await tab.page.evaluate("heard"), [
    `en-US ${await tab.card(0).getAttribute("data-face")}`,
  ]);
});
