import { deepEqual, equal, match, ok } from "node:assert/strict";
import { stillTest } from "@/tests/support/browser.ts";
import { chosen } from "@/tests/support/decks.ts";
import { picture } from "@/tests/support/pictures.ts";
import { SCREENS } from "@/tests/support/tab.ts";

async function playFromLink(owner, guest) {
  await guest.page.goto(await owner.page.locator("#copy-text").innerText());
  await guest.press("Play");
  await guest.clear(await guest.pairs());
  equal(await guest.page.locator(".pairs li").count(), 8);
}

stillTest(
  "a pasted list of 300 words becomes a game that another browser plays",
  async (open) => {
    const teacher = await open();
    await teacher.page.goto("/decks/new");
    await teacher.page.getByLabel("Word list").fill(
      Array.from({ length: 300 }, (_, n) => `word${n}\tWort${n}`).join("\n"),
    );
    await teacher.press("Make a word deck");
    await teacher.sees("300 pairs");
    await teacher.press("Swap the sides");
    await teacher.page.locator("[data-pair] .front", { hasText: "Wort99" }).waitFor();
    await teacher.arrived();
    await teacher.follow("3");
    await teacher.page.locator("[data-pair] .front", { hasText: "Wort299" }).waitFor();
    await playFromLink(teacher, await open());
  },
);

stillTest(
  "an upload of 12 photos becomes a game, after a refusal that kept the title",
  async (open) => {
    const parent = await open();
    const photos = await Promise.all(
      Array.from({ length: 12 }, async (_, n) => chosen(await picture(n))),
    );
    await parent.page.goto("/decks/new");
    await parent.page.locator("#upload [name=title]").fill("Summer");
    await parent.page.locator("[name=pictures]").setInputFiles(photos.slice(0, 1));
    await parent.press("Make a picture deck");
    await parent.sees("at least 2 usable pictures");
    await parent.page.locator("[name=pictures]").setInputFiles(photos);
    await parent.press("Make a picture deck");
    await parent.sees("12 pairs");
    match(await parent.page.title(), /^Summer/);
    await playFromLink(parent, await open());
  },
);

stillTest(
  "a long word, a long answer and Arabic can each be read whole when open",
  async (open) => {
    const answer = "The way in which green plants use sunlight to make their food. ".repeat(3)
      .slice(0, 180);
    const texts = ["Donaudampfschifffahrtsgesellschaft", answer, "ماء (water)", "3 + 4"];
    const tab = await open();
    await tab.post("/decks", { text: `${texts[0]}\t${texts[1]}\n${texts[2]}\t${texts[3]}` });
    const pairs = await tab.deal({
      mode: "custom",
      deck: tab.page.url().split("/").pop(),
      pause: "manual",
    });
    const read = [];
    for (const pair of pairs) {
      for (const card of pair) await tab.pick(card);
      for (const screen of Object.values(SCREENS)) {
        await tab.page.setViewportSize(screen);
        const fits = (all) =>
          all.every((p) =>
            p.scrollHeight <= p.clientHeight + 2 && p.scrollWidth <= p.clientWidth + 1
          );
        ok(await tab.page.locator(".open p").evaluateAll(fits), `${screen.width} wide`);
      }
      read.push(...await tab.page.locator(".open bdi").allInnerTexts());
      await tab.press("Continue");
      await tab.phase("first", "over");
    }
    deepEqual(new Set(read), new Set(texts));
    equal(await tab.page.locator("#board :dir(rtl)").count(), 1);
  },
);

stillTest("an ordinary word is not broken on a phone's card", async (open) => {
  const tab = await open();
  const words = "Kühlschrank Schmetterling Wohnzimmer Mammut WOMAN mum homework grandmother";
  await tab.post("/decks", { text: words.replaceAll(" ", "\n") });
  await tab.deal({ mode: "custom", deck: tab.page.url().split("/").pop() });
  await tab.post(`${new URL(tab.page.url()).pathname}/resignation`);
  const broken = await tab.page.locator("#board .text > span").evaluateAll((texts) =>
    texts.filter((text) => text.offsetHeight > 1.5 * parseFloat(getComputedStyle(text).lineHeight))
      .map((text) => text.textContent)
  );
  deepEqual(broken, []);
});

stillTest("a library deck is copied with the words that were just chosen", async (open) => {
  const tab = await open();
  await tab.page.goto("/decks/animals");
  await tab.page.getByLabel("Pair with words in").selectOption("es");
  await tab.page.locator("[data-pair]").getByText("hormiga").waitFor();
  match(tab.page.url(), /\?words=es$/);
  await tab.press("Make a copy to change");
  await tab.sees("Add a pair");
  equal(await tab.page.locator("[data-pair]").getByText("hormiga").count(), 1);
});
