import { deepEqual, doesNotMatch, equal, match, notEqual } from "node:assert/strict";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const SMALL = { mode: "custom", pairs: 3, names: "Ann" };

async function challenged(ann, fields) {
  const game = await ann.deal({ ...SMALL, ...fields });
  await game.miss();
  await game.clear();
  return { game, path: await ann.create(`${game.path}/challenges`) };
}

const rivals = async (visitor, path) =>
  (await visitor.get(path)).all(".rivals h3").map(({ text }) => text.trim());

storeTest("a friend plays the same deal once, and both are ranked", async (ann, site) => {
  const [{ game, path }, bob] = [await challenged(ann), site.visitor()];
  equal(await ann.create(`${game.path}/challenges`), path);
  const own = await bob.deal({ name: "Bob" }, path);
  notEqual(own.id, game.id);
  deepEqual([own.pairs, own.options], [game.pairs, game.options]);
  deepEqual(await rivals(ann, path), ["Ann (you)", "Bob"]);
  equal((await own.clear()).one("#ending .primary").attrs.href, path);
  deepEqual(await rivals(ann, path), ["1. Bob", "2. Ann (you)"]);
  deepEqual([await bob.create(path), await ann.create(path)], [own.path, game.path]);
  equal(await bob.create(`${own.path}/challenges`), path);
  equal((await bob.get("/me")).all(`a[href="${path}"]`).length, 1);
});

siteTest("a challenge gives no card away before one's own game is over", async (ann, site) => {
  const [{ game, path }, bob, eve] = [await challenged(ann), site.visitor(), site.visitor()];
  const rival = await eve.deal({}, path);
  await rival.clear();
  const parts = [game, rival].flatMap(({ path }) => [path, `${path}/replay`]);
  const statuses = () => Promise.all(parts.map(async (part) => (await bob.get(part)).status));
  deepEqual(await statuses(), [403, 403, 403, 403]);
  const own = await bob.deal({}, path);
  await own.match(0);
  deepEqual(await statuses(), [403, 403, 403, 403]);
  equal((await bob.get(`${game.path}/events`)).status, 403);
  doesNotMatch((await bob.get(path)).text, new RegExp(`${game.id}|${rival.id}|data-face`));
  await own.clear(1);
  deepEqual(await statuses(), [200, 200, 200, 200]);
  equal((await bob.get(path)).all('a[href$="/replay"]').length, 3);
});

siteTest("a newcomer's double press takes a challenge once", async (ann, site) => {
  const [{ path }, bob] = [await challenged(ann), site.visitor()];
  const fields = { name: "Bob", press: "b".repeat(32) };
  const [one, other] = await Promise.all([bob.create(path, fields), bob.create(path, fields)]);
  equal(one, other);
  deepEqual(await rivals(ann, path), ["Ann (you)", "Bob"]);
});

siteTest(
  "only a finished game for one, and not today's deal, makes a challenge",
  async (ann, site) => {
    const [daily, duel] = [await ann.deal({}, "/daily"), await ann.deal({ ...SMALL, players: 2 })];
    await daily.clear();
    await duel.clear();
    for (
      const [visitor, { path }, reason] of [
        [ann, await ann.deal(SMALL), /Finish the game first/],
        [ann, daily, /Today’s deal cannot/],
        [ann, duel, /Only a game for one/],
        [site.visitor(), duel, /no seat/],
      ]
    ) {
      const answer = await visitor.post(`${path}/challenges`);
      equal(answer.status, 403);
      match(answer.alert, reason);
    }
    await site.clock.advance(24 * 3600_000);
    equal((await ann.post(`${daily.path}/challenges`)).status, 303);
    equal((await ann.get("/challenges/nothing")).status, 404);
  },
);

siteTest("a name can be given later, and one too long keeps its form", async (ann, site) => {
  const [{ path }, name] = [await challenged(ann, { names: "" }), "x".repeat(41)];
  const refused = await site.visitor().post(path, { name });
  deepEqual([refused.status, refused.one("[name=name]").attrs.value], [413, name]);
  equal((await site.visitor().post(`${path}/name`, { name: "Eve" })).status, 403);
  await ann.create(`${path}/name`, { name: "Mia" });
  match((await site.visitor().get(path)).says("h1"), /Mia.* challenges you/);
});

siteTest(
  "a level's challenge earns no stars, and one without scores shows none",
  async (ann, site) => {
    const [level, bob] = [await ann.deal({ level: 1 }, "/journey"), site.visitor()];
    await level.clear();
    const own = await bob.deal({}, await ann.create(`${level.path}/challenges`));
    equal((await own.clear()).board("stars"), undefined);
    const { path } = await challenged(ann, { scoring: "off" });
    doesNotMatch((await bob.get(path)).says("main"), /Turns|Time|Slips/);
  },
);

siteTest("entries are in a download, and go with a deletion", async (ann, site) => {
  const [{ path }, bob, eve] = [await challenged(ann), site.visitor(), site.visitor()];
  await (await bob.deal({ name: "Bob" }, path)).clear();
  const unfinished = await eve.deal({ name: "Eve" }, path);
  const [entry] = JSON.parse((await bob.get("/me/data.json")).text).challenges;
  deepEqual([entry.name, entry.turns, entry.own], ["Bob", 3, false]);
  await bob.post("/me/deletion");
  deepEqual(await rivals(ann, path), ["Ann (you)", "Eve"]);
  await ann.post("/me/deletion");
  equal((await eve.get(path)).status, 404);
  const end = await unfinished.clear();
  deepEqual([end.board("outcome"), end.one(`[href="${path}"]`)], ["won", null]);
  equal(JSON.parse((await eve.get("/me/data.json")).text).challenges, undefined);
});

siteTest("a game in a frame offers no challenge, and makes none", async (ann, site) => {
  const deck = await ann.create("/decks", { text: "dog = Hund\ncat = Katze" });
  const frame = site.visitor();
  const form = (await frame.get(`/embed${deck}`)).one("main form");
  const fields = form.querySelectorAll("[type=hidden]").map((
    { attrs },
  ) => [attrs.name, attrs.value]);
  const game = await frame.deal(Object.fromEntries(fields), form.attrs.action);
  equal((await game.clear()).one('[action$="/challenges"]'), null);
  match((await frame.post(`${game.path}/challenges`)).alert, /inside another site/);
});

siteTest("a challenger's even help leaves a friend's own chance alone", async (ann, site) => {
  const [{ path }, bob] = [await challenged(ann, { help: "even" }), site.visitor()];
  const chances = async () => JSON.parse((await bob.get("/me/data.json")).text).profile.chances;
  const against = { ...SMALL, names: "Bob", help: "even", computers: 1, level: "easy" };
  await (await bob.deal(against)).clear();
  const before = await chances();
  await (await bob.deal({ name: "Bob" }, path)).clear();
  deepEqual([before, await chances()], [[["bob", 0]], before]);
});

siteTest(
  "a nameless challenger is asked to sign before the link and the standings",
  async (ann) => {
    const game = await ann.deal({ mode: "custom", pairs: 2 });
    await game.clear();
    const page = await ann.get(await ann.create(`${game.path}/challenges`));
    const parts = page.all("[name=name], #copy-text, .rivals");
    deepEqual(parts.map(({ tagName }) => tagName), ["INPUT", "CODE", "OL"]);
  },
);
