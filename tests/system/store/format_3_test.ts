import { deepEqual, equal, match, ok } from "node:assert/strict";
import { doTry, resultsOf, signIn } from "@/tests/support/classroom.ts";
import { DAY } from "@/tests/support/fakes.ts";
import { fixtureTest } from "@/tests/support/fixtures.ts";
import { KINDS } from "@/tests/support/kinds.ts";
import { BACKENDS } from "@/tests/support/site.ts";

const test = (name, body) => fixtureTest(3, Object.keys(BACKENDS), name, body);

test("a database of format 3 has a readable record of every kind", async (site) => {
  for (const kind of KINDS) ok((await site.store.list(kind, [])).length > 0, kind.name);
});

test(
  "a class of format 3 keeps its marks and its cards, and goes on",
  async (site, teacher, made) => {
    await doTry(await signIn(site.visitor(), { code: made.cards.leo }), made.marked);
    const { pupils } = await resultsOf(teacher, made.marked);
    deepEqual(pupils.map(({ name, tries }) => [name, tries]).sort(), [["Leo", 1], ["Mia", 1]]);
    match(
      (await teacher.get(`${made.schoolClass}/marks.csv`)).text,
      /"Mia","1001",100,100\s+"Leo","1002",100,100/,
    );
    const mia = await signIn(site.visitor(), { code: made.cards.mia });
    match((await mia.get(made.schoolClass)).says("#learning"), /Flags/);
  },
);

test("the learning of format 3 comes due, and goes on", async (site, learner, made) => {
  site.clock.advance(20 * DAY);
  const { attrs } = (await learner.get(made.learnt)).one("#learn");
  deepEqual([attrs["data-new"], attrs["data-due"]], ["20", "6"]);
  await (await learner.deal({}, made.learnt)).clear();
  equal((await learner.get(made.learnt)).one("#learn").attrs["data-due"], "0");
});

test("a device and a key that were ended in format 3 stay ended", async (site, _, made) => {
  const { game, lost, kept } = made.signedOut;
  const pick = async (cookie) =>
    (await site.visitor({ cookie }).swap(`${game}/flips`, { card: 0 })).status;
  deepEqual([await pick(lost), await pick(kept)], [403, 200]);
  const signInBy = async (key) => (await site.visitor().post("/me/sign-in", { key })).status;
  deepEqual([await signInBy(made.replacedKey), await signInBy(made.key)], [422, 303]);
});

test(
  "the daily deal of format 3 keeps its deck, and can be played again later",
  async (site, player, made) => {
    const ranked = await player.at(made.daily);
    const day = (await site.stored(ranked.id)).daily;
    site.clock.advance(30 * DAY);
    const fun = await site.visitor().deal({}, `/daily/${day}`);
    deepEqual([fun.options.deck, fun.pairs], [ranked.options.deck, ranked.pairs]);
  },
);

test("an assignment of format 3 keeps the pictures that it copied", async (site, player, made) => {
  await player.post("/me/deletion");
  const round = await site.visitor().deal({ name: "Noor" }, `${made.copied}/pupils`);
  ok((await round.clear()).one("#board [data-picture]"));
});
