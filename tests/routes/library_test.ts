import { deepEqual, equal, match, ok } from "node:assert/strict";
import { ART_DECKS, artOf } from "@/decks/art.ts";
import { ALL_MODES } from "@/game/options.ts";
import { siteTest } from "@/tests/support/site.ts";

const pressed = (page, about) =>
  page.all(`[id^="${about}:"][aria-pressed="true"]`).map(({ id }) => id);

siteTest("the library leads to every deck's page, and the set-up offers each", async (ann) => {
  const links = (await ann.get("/library")).all(".pick-cards a").map(({ attrs }) => attrs.href);
  deepEqual(links.sort(), ART_DECKS.map((deck) => `/decks/${deck}`).sort());
  const offered = (await ann.get("/new")).all('[id^="deck:"]').map(({ id }) => id);
  deepEqual(offered, ART_DECKS.map((deck) => `deck:${deck}`));
});

siteTest("the smallest deck and a deck of texts can be played out in every mode", async (ann) => {
  for (const mode of ALL_MODES) {
    for (const deck of ["counting", "times-tables"]) {
      const game = await ann.deal({ mode, deck, preview: 0 });
      equal((await game.clear()).phase, "over", `${deck} in ${mode}`);
    }
  }
});

siteTest(
  "words pair each picture with its name, in a rematch and a practice too",
  async (ann, site) => {
    const game = await ann.deal({ mode: "custom", deck: "animals", words: "pt-BR", pairs: 3 });
    await game.miss();
    await game.miss();
    const end = await game.clear();
    const words = (await site.stored(game.id)).pairs.map(([, { text }]) => text);
    deepEqual(end.all(".pairs bdi").map(({ text }) => text).sort(), words.sort());
    for (const sequel of ["rematch", "practice"]) {
      const next = await site.stored((await ann.deal({}, `${game.path}/${sequel}`)).id);
      equal(next.options.words, "pt");
      ok(next.pairs.every(([picture, name]) => picture.picture && name.language === "pt"));
    }
    match((await ann.get("/me")).text, /Portuguese/);
  },
);

siteTest("flags are named in the player's language unless another is chosen", async (ann, site) => {
  const japan = async (words) => {
    const fields = {
      mode: "custom",
      deck: "flags",
      pairs: (await artOf("flags")).pairs.length,
      words,
    };
    const { location } = await ann.post("/games", fields, { "accept-language": "es" });
    const { pairs } = await site.stored(location.split("/").at(-1));
    return pairs.find(([{ picture }]) => picture === "jp")[1].text;
  };
  deepEqual([await japan(""), await japan("ja")], ["Japón", "日本"]);
});

siteTest("a deck or a language without names is refused with those that work", async (ann) => {
  const deck = await ann.post("/games", { deck: "clocks", words: "de" });
  const language = await ann.post("/games", { deck: "food", words: "tlh" });
  deepEqual([deck.status, language.status], [422, 422]);
  match(deck.alert, /emoji, animals, food/);
  match(language.alert, /“tlh”.*de, en/);
});

siteTest("only a deck of twins shows an open picture's name", async (ann) => {
  const named = async (fields) => {
    const game = await ann.deal({ mode: "3d", ...fields });
    const board = await game.show(...game.pairs[0]);
    const beside = board.all(".strip .open").find((open) => open.querySelector("[data-picture]"));
    return [beside.querySelector("bdi").text !== "", !board.one(".unnamed .faces")];
  };
  deepEqual(await named({ deck: "food" }), [true, true]);
  for (const fields of [{ deck: "food", words: "en" }, { deck: "flags" }, { deck: "clocks" }]) {
    deepEqual(await named(fields), [false, false]);
  }
});

siteTest("the set-up offers words where they apply, and drops them elsewhere", async (ann) => {
  const after = async (change) => {
    const { location } = await ann.get(`/new?mode=custom&deck=food&words=ja&change=${change}`);
    return pressed(await ann.get(location), "words");
  };
  deepEqual(await after("deck:animals"), ["words:ja"]);
  deepEqual(await after("words:zh-Hant"), ["words:zh-Hant"]);
  deepEqual(await after("words:none"), ["words:none"]);
  deepEqual(await after("deck:times-tables"), []);
});
