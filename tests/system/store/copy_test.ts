import { deepEqual, equal, match, ok, rejects } from "node:assert/strict";
import { existsSync } from "node:fs";
import { copyAll } from "@/store/copy.ts";
import { Client } from "@/tests/support/client.ts";
import { copy, recordsAt } from "@/tests/support/copies.ts";
import { pictureForm, wordList } from "@/tests/support/samples.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { startServer } from "@/tests/support/server.ts";
import { BACKENDS } from "@/tests/support/site.ts";

const put = (name, text, expires = 9e12) => ({ key: ["things", name], content: { text, expires } });

Deno.test("a running KV is backed up into SQLite, restored from it, and played on", async () => {
  using folder = scratch();
  const [{ kv, sqlite }, restored] = [folder.databases, `kv:${folder.path("restored")}`];
  await using running = await startServer(kv);
  const player = new Client(running.origin);
  const words = await player.create("/decks", { text: wordList(3000) });
  await player.create("/decks", await pictureForm(["red", "blue"]));
  const setup = { mode: "custom", deck: words.split("/")[2], pairs: 2, pause: 0.2 };
  const game = await player.create("/games", setup);
  match(await copy(kv, sqlite), /records .* so far\n(.*\n)*Copied and checked \d+ records/);
  await copy(sqlite, restored);
  deepEqual(await recordsAt(restored), await recordsAt(kv));
  await using server = await startServer(restored);
  equal((await new Client(server.origin, player.cookie).finish(game)).outcome, "won");
  await rejects(copy(kv, sqlite), /flipside: .*not empty/);
});

Deno.test("a copy from nowhere, or with one name, is refused and makes no file", async () => {
  using folder = scratch();
  await rejects(copy(folder.path("typo"), folder.path("new")), /flipside: There is no database at/);
  await rejects(copy(folder.path("new")), /flipside: Usage/);
  ok(!existsSync(folder.path("typo")) && !existsSync(folder.path("new")));
});

Deno.test("a copy takes every living record, of any kind or format, in commits KV accepts", async () => {
  const [from, to] = [BACKENDS.sqlite(), await BACKENDS.kv(() => 1000)];
  const many = Array.from(
    { length: 1500 },
    (_, n) => put(`${n}`, n < 40 ? "字".repeat(21_000) : "x"),
  );
  await from.commit([], [...many, put("expired", "gone", 999)]);
  equal((await Array.fromAsync(copyAll(from, to, 1000))).at(-1).records, 1500);
  equal(await to.get(["things", "expired"]), undefined);
  for (const backend of [from, to]) backend.close();
});

Deno.test("a copy fails if a record is not read back as it was written", async () => {
  const [from, to] = [BACKENDS.sqlite(), BACKENDS.sqlite()];
  await from.commit([], [put("a", "whole")]);
  const commit = to.commit.bind(to);
  to.commit = () => commit([], [put("a", "who")]);
  await rejects(Array.fromAsync(copyAll(from, to, 0)), /kind things was not read back/);
  for (const backend of [from, to]) backend.close();
});
