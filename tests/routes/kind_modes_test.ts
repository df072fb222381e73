import { deepEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { picture, upload } from "@/tests/support/pictures.ts";
import { fieldsOf } from "@/tests/support/pressed.ts";
import { siteTest } from "@/tests/support/site.ts";
import { JUDGING } from "@/tests/support/words.ts";

const again = (game) => game.visitor.deal({}, `${game.path}/rematch`);

async function gentleTile(visitor) {
  const tile = (await visitor.get("/")).one(".family > .lilac");
  return fieldsOf({ one: (selector) => tile.querySelector(selector) }, "/games");
}

siteTest(
  "Little ones is three pairs of animals, with some help and no score",
  async (ann, site) => {
    const game = await ann.deal({ mode: "little" });
    const { pairs, deck, pause, scoring } = game.options;
    deepEqual([pairs, deck, pause, scoring], [3, "animals", 2, false]);
    equal((await site.stored(game.id)).seats[0].help, "some");
    equal((await game.pick(0)).card(0).attrs["data-say"], "en");
    const page = await game.page();
    equal(page.all("body a").length, page.all(".menu details a").length);
  },
);

siteTest("Little ones grows with success, up to 12 pairs or what the deck holds", async (ann) => {
  const grown = async (fields) => {
    let game = await ann.deal({ mode: "little", ...fields });
    return await Array.fromAsync({ length: 6 }, async () => {
      await game.clear();
      return (game = await again(game)).options.pairs;
    });
  };
  deepEqual(await grown({}), [4, 6, 8, 10, 12, 12]);
  const deck = (await ann.create("/decks", { text: "a\nb\nc\nd\ne" })).split("/")[2];
  deepEqual(await grown({ deck }), [4, 4, 4, 4, 4, 4]);
  deepEqual(await grown({ planes: 3 }), [6, 12, 12, 12, 12, 12]);
});

siteTest("Little ones stays after a hard game, and shrinks after a very hard one", async (ann) => {
  const after = async (misses) => {
    const game = await ann.deal({ mode: "little" });
    for (let miss = 0; miss < misses; miss++) await game.miss();
    await game.clear();
    return (await again(game)).options.pairs;
  };
  deepEqual([await after(3), await after(4), await after(10)], [4, 3, 2]);
});

siteTest("in Gentle a pair is taken at once, and a miss waits for any tap", async (ann, site) => {
  const game = await ann.deal({ mode: "gentle" });
  const [[found], [one], [other], [fresh]] = game.pairs;
  const taken = await game.show(...game.pairs[0]);
  deepEqual([taken.phase, taken.cards("matched").length], ["first", 2]);
  match(taken.line, /A pair!/);
  for (const tapped of [found, other]) {
    await game.show(one, other);
    site.clock.advance(3_600_000);
    equal((await game.page()).phase, "pause");
    equal((await game.pick(tapped)).phase, "first");
  }
  await game.show(one, other);
  deepEqual((await game.pick(fresh)).cards("up"), [fresh]);
});

siteTest("a relaxed pause outlasts a double tap on a card that will turn back", async (ann) => {
  const game = await ann.deal({ mode: "gentle", faces: "down" });
  await game.show(game.pairs[0][0], game.pairs[1][0]);
  equal((await game.pick(game.pairs[1][0])).phase, "pause");
});

const UNSCORED = {
  "Gentle": { mode: "gentle" },
  "Little ones": { mode: "little" },
  "a game lost to a limit": { mode: "custom", scoring: "off", pairs: 3, turns: 4, clock: 30 },
  "a game of two": { mode: "3d", scoring: "off", pairs: 3 },
};

for (const [name, fields] of Object.entries(UNSCORED)) {
  siteTest(`${name}, played badly without scores, is never judged`, async (ann) => {
    const game = await ann.deal(fields);
    const pages = [];
    for (let miss = 0; miss < 3; miss++) {
      await game.show(game.pairs[0][0], game.pairs[1][0]);
      pages.push(await game.page(), await game.tick({ now: "on" }));
    }
    await game.clear();
    const stopped = await ann.deal(fields);
    pages.push(await stopped.page(), await stopped.act("resignation"), await ann.get("/me"));
    for (const end of ["", "/replay?move=2", "/replay?move=99"]) pages.push(await game.page(end));
    for (const page of pages) doesNotMatch(page.text.replace(/<[^>]*>/g, " "), JUDGING);
  });
}

siteTest("Gentle shows a photo's name, and one press starts the carer's set-up", async (ann) => {
  const names = ["Anna", "Ben"];
  const photos = await Promise.all(names.map(async (name, at) => {
    return new File([await picture(at + 1)], `${name}.png`);
  }));
  const path = await ann.create("/decks", upload(photos));
  const deck = path.split("/")[2];
  await ann.deal({ mode: "gentle", deck, faces: "up", remember: "" });
  await ann.deal({ mode: "3d", remember: "" });
  const game = await ann.deal(await gentleTile(ann));
  deepEqual(
    [...new Set((await game.page()).all(".captioned").map(({ text }) => text))].sort(),
    names,
  );
  await ann.post(`${path}/deletion`);
  equal((await ann.deal(await gentleTile(ann))).options.deck, "fruit");
});

siteTest("choosing Gentle in the set-up brings its pace, and keeps the cards", async (ann) => {
  const { location } = await ann.get(
    "/new?mode=custom&deck=food&pause=2&pairs=18&change=mode:gentle",
  );
  equal(location, "/new?mode=gentle&deck=food&at=mode%3Agentle");
});

siteTest("without a second turn, a pair passes the turn on", async (ann) => {
  const game = await ann.deal({ mode: "custom", pairs: 2, players: 2, again: "off" });
  equal((await game.match(0)).board("active"), "2");
  equal((await game.match(1)).board("outcome"), "tie");
});

siteTest("a team takes turns, shares one pile, and wins or loses as one", async (ann) => {
  const team = { mode: "custom", pairs: 3, names: "Mia,Leo", together: "on" };
  const game = await ann.deal(team);
  await game.match(0);
  equal((await game.miss(1)).board("active"), "2");
  const end = await game.clear(1);
  deepEqual([end.board("outcome"), end.says("#verdict")], ["won", "You did it together!"]);
  deepEqual([end.says("#shared"), end.all(".winners .crown").length], ["3 of 3 pairs", 2]);
  const limited = await ann.deal({ ...team, turns: 3 });
  await limited.miss();
  equal((await limited.clear()).board("outcome"), "lost");
  ok(!(await ann.get("/me")).says("main").includes("Best results"));
});

siteTest("in Gentle for two nobody wins or loses", async (ann) => {
  const end = await (await ann.deal({ mode: "gentle", names: "Gran,Mia" })).clear();
  equal(end.says("#verdict"), "You did it together!");
  deepEqual(end.all(".crown, .standings, #scores b"), []);
  doesNotMatch(end.says("#game"), /wins/);
});
