import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { openSqliteFile } from "@/store/backends/sqlite_file.ts";
import * as kinds from "@/store/kinds.ts";
import { addPair, dealFrom, pairsOn, textsOf } from "@/tests/support/decks.ts";
import { fixtureTest } from "@/tests/support/fixtures.ts";
import { picture } from "@/tests/support/pictures.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { storeTest } from "@/tests/support/site.ts";

const test = (name, body) => fixtureTest(1, ["sqlite", "kv"], name, body);

test("a database of format 1 has a readable record of every kind", async (site) => {
  for (const kind of Object.values(kinds).filter((kind) => kind.name)) {
    const stored = await site.backend.list([kind.name], { limit: 100 });
    ok(stored.length > 0, kind.name);
    ok(stored.every(({ text }) => JSON.parse(text).format === 1), kind.name);
    equal((await site.store.list(kind, [])).length, stored.length, kind.name);
  }
});

test("a further upgrade step is given every record of format 1", async (site) => {
  for (const kind of Object.values(kinds).filter((kind) => kind.name)) {
    const upgrades = [...kind.upgrades ?? [], (older) => ({ older })];
    const [now, later] = await Promise.all(
      [kind, { name: kind.name, upgrades }].map((as) => site.store.list(as, [])),
    );
    deepEqual(
      later.map(({ value }) => kind.completed?.(value.older) ?? value.older),
      now.map(({ value }) => value),
    );
  }
});

test("a database of format 1 shows all that it holds", async (site, player, made) => {
  equal((await player.get(made.daily)).board("outcome"), "won");
  match((await player.get("/daily")).text, /Zoë 🐙/);
  equal(JSON.parse((await player.get(`${made.words}/pairs.json`)).text).pairs.length, 1500);
  equal((await player.get(`/r/${made.room.split("/")[2].slice(0, 10)}`)).location, made.room);
  for (const path of ["/me", `${made.daily}/replay`, `${made.pictures}/pictures/2`, made.link]) {
    equal((await player.get(path)).status, 200, path);
  }
  const data = await site.visitor({ cookie: made.cookies.device }).get("/me/data.json");
  const { results, games, decks } = JSON.parse(data.text);
  deepEqual([results.length, games.length, decks.length], [1, 3, 2]);
});

test("the decks of format 1 open as pairs, and take more", async (_, player, made) => {
  const photos = await pairsOn(player, made.pictures);
  await addPair(player, made.pictures, { "front-picture": await picture(9), back: "Rex" });
  deepEqual((await pairsOn(player, made.pictures)).slice(0, -1), photos);
  const cleared = await (await dealFrom(player, made.pictures)).clear();
  equal(cleared.all("#board [data-picture]").length, photos.length * 2 + 1);
  const [[front, back]] = await textsOf(player, made.words);
  await player.create(made.words, { front: 2, back: 1 });
  await addPair(player, made.words, { front: "new", back: "neu" });
  const texts = await textsOf(player, made.words);
  deepEqual([texts.length, texts[0], texts.at(-1)], [1501, [back, front], ["new", "neu"]]);
});

test("play goes on in a database of format 1", async (site, player, made) => {
  const game = await player.at(made.begun);
  deepEqual((await game.page()).cards("up"), [0]);
  game.pairs.sort((one, other) => Math.min(...one) - Math.min(...other));
  equal((await game.clear()).board("outcome"), "won");
  equal((await site.visitor().swap(`${made.room}/seats`, { name: "Guest" })).phase, "first");
});

test(
  "a room of format 1 can lose an absent host, and keeps its link",
  async (site, _, made) => {
    const guest = await site.visitor().at(made.room);
    await guest.act("seats", { name: "Guest" });
    site.clock.advance(60_000);
    equal((await guest.act("removals", { seat: 1 })).board("active"), "2");
    await guest.act("resignation");
    const next = await guest.visitor.create(`${made.room}/rematch`);
    equal((await guest.visitor.get(`/r/${guest.id.slice(0, 10)}`)).location, next);
  },
);

storeTest("a game from a newer version is refused clearly and left untouched", async (me, site) => {
  const game = await me.deal();
  const key = ["games", game.id];
  const content = { text: `{"format":2,"value":"unknown"}`, expires: site.clock.now() + 1000 };
  await site.backend.commit([], [{ key, content }]);
  const before = await site.backend.get(key);
  const answers = [game.page(), game.pick(0), me.post(`${game.path}/resignation`)];
  for (const answer of await Promise.all(answers)) {
    equal(answer.status, 503);
    match(answer.alert, /newer version of Flipside/);
  }
  for (const path of ["/", "/me", "/me/data.json"]) equal((await me.get(path)).status, 200);
  await me.post("/me/deletion");
  deepEqual(await site.backend.get(key), before);
});

Deno.test("a SQLite file from a newer version is refused clearly and left untouched", () => {
  using folder = scratch();
  const newer = new DatabaseSync(folder.path("file"));
  newer.exec("CREATE TABLE unknown (a); PRAGMA user_version = 2");
  newer.close();
  const before = Deno.readFileSync(folder.path("file"));
  throws(() => openSqliteFile(folder.path("file")), /newer version of Flipside/);
  deepEqual(Deno.readFileSync(folder.path("file")), before);
});
