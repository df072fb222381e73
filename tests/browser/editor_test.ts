import { deepEqual, equal, ok } from "node:assert/strict";
import { stillTest } from "@/tests/support/browser.ts";
import { chosen, sound } from "@/tests/support/decks.ts";
import { xlsx } from "@/tests/support/files.ts";
import { picture } from "@/tests/support/pictures.ts";
import { FaultyProxy } from "@/tests/support/proxy.ts";

const ANIMALS = { text: "dog,Hund\ncat,Katze" };
const field = (tab, name) => tab.page.locator(`[name=${name}]:not(select)`);
const rows = (tab) => tab.page.locator("[data-pair]");
const hasRows = (tab, count) => rows(tab).nth(count - 1).waitFor();
const settled = (tab) => tab.page.locator(".htmx-added").waitFor({ state: "detached" });

async function isInView(locator) {
  const { y, height } = await locator.boundingBox();
  return y >= 0 && y + height <= 640;
}

stillTest(
  "a deck of a photo, words and a recording is built, changed, copied and imported",
  async (open) => {
    const [ann, ben] = [await open(), await open()];
    await ann.page.goto("/decks/new");
    await ann.press("Pair by pair");
    await field(ann, "front").fill("dog");
    await field(ann, "back").fill("Hund");
    await field(ann, "back").press("Enter");
    await ann.sees("Added.");
    equal(await ann.page.evaluate("document.activeElement.name"), "front");
    await field(ann, "front-picture").setInputFiles(await chosen(await picture(1)));
    await ann.page.locator(".side.back [data-record]").click();
    await ann.button("Stop").waitFor();
    await ann.page.waitForTimeout(700);
    await ann.press("Add");
    await hasRows(ann, 2);
    const recording = await ann.page.request.get(
      await ann.page.locator(".listen").last().getAttribute("href"),
    );
    equal(recording.headers()["content-type"], "audio/wav");
    equal(await ann.page.locator(".chosen:visible").count(), 0);
    await ann.follow("Change dog");
    await field(ann, "back").fill("der Hund");
    await ann.press("Save");
    await rows(ann).getByText("der Hund").waitFor();
    await ben.page.goto(ann.page.url());
    await ben.press("Make a copy to change");
    await ben.sees("Add a pair");
    const [saved] = await Promise.all([
      ben.page.waitForEvent("download"),
      ben.follow("Save as ZIP"),
    ]);
    await ben.page.goto("/decks/new");
    await field(ben, "file").setInputFiles(await saved.path());
    await ben.press("Make a word deck");
    await hasRows(ben, 2);
    deepEqual(
      await Promise.all(["img", ".listen"].map((part) => rows(ben).locator(part).count())),
      [1, 1],
    );
  },
);

stillTest("nothing typed or chosen is lost to another press or to a refusal", async (open) => {
  const tab = await open();
  await tab.post("/decks", ANIMALS);
  await field(tab, "front").fill("bird");
  await tab.press("Swap the sides");
  await rows(tab).locator(".front", { hasText: "Hund" }).waitFor();
  await tab.press("Play");
  await tab.phase("first");
  await tab.page.goBack();
  await tab.page.waitForFunction("document.querySelector('#one [name=front]')?.value === 'bird'");
  await field(tab, "title").fill("Pets");
  await field(tab, "front-picture").setInputFiles(await chosen(await picture(1)));
  await field(tab, "back-sound").setInputFiles(await chosen(new File(["x"], "notes.txt")));
  await tab.press("Add");
  await tab.sees("notes.txt: This is no MP3");
  const { y } = await tab.page.getByRole("alert").boundingBox();
  ok(y >= 0 && y < 640);
  await tab.press("Take the sound off");
  await tab.press("Add");
  await hasRows(tab, 3);
  equal(await rows(tab).last().locator(".front:has(img)").innerText(), "bird");
  deepEqual([await field(tab, "front").inputValue(), await field(tab, "title").inputValue()], [
    "",
    "Pets",
  ]);
});

stillTest(
  "with no script a spreadsheet becomes a deck, which takes and loses a pair",
  async (open) => {
    const tab = await open({ javaScriptEnabled: false });
    const sheets = {
      Pets: [["dog", "Hund"], ["cat", "Katze"]],
      Numbers: [["one", "eins"], ["two", "zwei"]],
    };
    await tab.page.goto("/decks/new");
    await field(tab, "file").setInputFiles(await chosen(new File([xlsx(sheets)], "Week.xlsx")));
    await tab.press("Make a word deck");
    await tab.page.locator("[data-guess=sheet] button", { hasText: "Numbers" }).click();
    await rows(tab).getByText("eins").waitFor();
    await field(tab, "front").fill("three");
    await field(tab, "back-sound").setInputFiles(await chosen(sound(1)));
    await tab.press("Add");
    await tab.follow("Change one");
    await tab.press("Remove this pair");
    await tab.sees("2 pairs");
    deepEqual(await rows(tab).locator(".front").allInnerTexts(), ["two", "three"]);
  },
);

stillTest("what came of adding many pairs is in view, and so is a refused form", async (open) => {
  const tab = await open();
  await tab.post("/decks", { text: "dog,Hund,chien\ncat,Katze,chat" });
  await tab.page.selectOption("[name=column-2]", "none");
  await tab.button("Read again").first().click();
  await tab.sees("needs both sides");
  await settled(tab);
  ok(await isInView(tab.page.locator("[name=column-2]")));
  await tab.page.getByText("Add many").click();
  await field(tab, "pictures").setInputFiles(await chosen(new File(["x"], "notes.jpg")));
  await tab.press("Add them all");
  await tab.sees("notes.jpg: This is no JPEG");
  await settled(tab);
  ok(await isInView(field(tab, "text")));
  await field(tab, "text").fill("sun = Sonne\nmoon = Mond");
  await tab.press("Add them all");
  await tab.sees("Added 2 pairs.");
  await settled(tab);
  ok(await isInView(tab.page.getByText("Added 2 pairs.")));
  ok(await isInView(tab.page.getByText("notes.jpg: This is no JPEG")));
});

stillTest("a photo chosen while a pair is on its way stays for the next", async (open, site) => {
  using proxy = await FaultyProxy.before(site);
  const tab = await open({ baseURL: proxy.origin });
  await tab.post("/decks", ANIMALS);
  await field(tab, "front-picture").setInputFiles(await chosen(await picture(1)));
  await field(tab, "back-sound").setInputFiles(await chosen(sound(1)));
  const release = proxy.hold(/^POST/);
  await tab.press("Add");
  await field(tab, "front-picture").setInputFiles(await chosen(await picture(2)));
  release();
  await hasRows(tab, 3);
  await settled(tab);
  const held = (name) => field(tab, name).evaluate(({ files }) => files.length);
  deepEqual([await held("front-picture"), await held("back-sound")], [1, 0]);
  equal(await tab.page.locator(".chosen:visible").count(), 1);
});

stillTest("unsaved choices outlast a new pair, and an undone edit is no draft", async (open) => {
  const tab = await open();
  await tab.post("/decks", ANIMALS);
  await tab.page.getByLabel("Back’s language").selectOption("de");
  await tab.page.getByLabel("Hear the back").check();
  await field(tab, "title").fill("Pets");
  await field(tab, "title").fill("My deck");
  await tab.page.request.post(tab.page.url(), { form: { title: "Zoo" } });
  await field(tab, "front").fill("bird");
  await tab.press("Add");
  await hasRows(tab, 3);
  await settled(tab);
  equal(await tab.page.getByLabel("Back’s language").inputValue(), "de");
  ok(await tab.page.getByLabel("Hear the back").isChecked());
  equal(await field(tab, "title").inputValue(), "Zoo");
});

stillTest("a double press on Record starts one recording", async (open) => {
  const tab = await open();
  await tab.post("/decks", ANIMALS);
  await tab.page.locator(".side.back [data-record]").evaluate((button) => {
    button.click();
    button.click();
  });
  await tab.button("Stop").waitFor();
  equal(await tab.page.locator("[data-failure]:visible").count(), 0);
});

stillTest(
  "the two cards follow the form, and text that was left is marked as unsaved",
  async (open) => {
    const tab = await open();
    await tab.post("/decks", ANIMALS);
    const cards = () =>
      tab.page.locator(".preview > div").evaluateAll((all) =>
        all.map((card) => [card.innerText, !card.querySelector("img").hidden])
      );
    await tab.follow("Change dog");
    await field(tab, "back").fill("");
    await field(tab, "front").fill("hound");
    deepEqual(await cards(), [["hound", false], ["hound", false]]);
    await field(tab, "back-picture").setInputFiles(await chosen(await picture(1)));
    deepEqual(await cards(), [["hound", false], ["", true]]);
    await tab.follow("See the deck");
    await tab.follow("Change dog");
    await tab.sees("not saved yet");
    equal(await field(tab, "front").inputValue(), "hound");
    await Promise.all([tab.page.waitForEvent("load"), tab.press("Cancel")]);
    deepEqual(await cards(), [["dog", false], ["Hund", false]]);
    ok(await tab.page.locator(".unsaved").isHidden());
  },
);

stillTest("a long word in the deck's list is not cut, and a removal is undone", async (open) => {
  const tab = await open({ viewport: { width: 320, height: 640 } });
  await tab.post("/decks", { text: "Sehenswürdigkeit,place of interest\ncat,Katze" });
  const [long, short] = await Promise.all(
    ["Sehenswürdigkeit", "cat"].map((word) => rows(tab).getByText(word).boundingBox()),
  );
  equal(long.height, short.height);
  await tab.follow("Change cat");
  await tab.press("Remove this pair");
  await tab.press("Undo");
  await hasRows(tab, 2);
});

stillTest("Enter goes on to the back, and a draft stays off a swapped pair", async (open) => {
  const tab = await open();
  await tab.post("/decks", ANIMALS);
  await field(tab, "front").focus();
  await tab.page.keyboard.type("cow\nKuh\n");
  await rows(tab).locator(".back", { hasText: "Kuh" }).waitFor();
  await tab.follow("Change dog");
  await field(tab, "front").fill("hound");
  await tab.follow("See the deck");
  await tab.press("Swap the sides");
  await tab.follow("Change Hund");
  equal(await field(tab, "front").inputValue(), "Hund");
});
