import { deepEqual, equal, match, ok, rejects } from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { gunzipSync } from "node:zlib";
import { openBackend } from "@/store/backends/open.ts";
import contents from "@/tests/fixtures/format-1/contents.json" with { type: "json" };
import { copy, recordsAt } from "@/tests/support/copies.ts";
import { FakeClock } from "@/tests/support/fakes.ts";
import { PASSWORD, schemaAt } from "@/tests/support/postgres.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { openSite } from "@/tests/support/site.ts";

const CLUSTER = Deno.env.get("TEST_POSTGRES");
const RELEASED = new URL("../../../fixtures/format-1/games.sqlite.gz", import.meta.url);
const made = contents.sqlite;

// The copy goes by the real clock, so the file is made as old as it was on its day.
function restore(path) {
  Deno.writeFileSync(path, gunzipSync(Deno.readFileSync(RELEASED)));
  const file = new DatabaseSync(path);
  file.exec(`UPDATE records SET expires = expires + ${Date.now() - made.madeAt}`);
  file.close();
}

Deno.test("a released SQLite file is copied into PostgreSQL, and played on", async () => {
  using folder = scratch();
  restore(folder.databases.sqlite);
  const address = await schemaAt(CLUSTER);
  const said = await copy(folder.databases.sqlite, address);
  match(said, /Copied and checked \d+ records/);
  ok(!said.includes(PASSWORD));
  const clock = Object.assign(new FakeClock(), { time: made.madeAt });
  const backend = await openBackend(address, clock.now);
  await using site = await openSite({ backend, clock });
  const player = site.visitor({ cookie: made.cookies.player });
  equal(JSON.parse((await player.get(`${made.words}/pairs.json`)).text).pairs.length, 1500);
  equal((await player.get(`${made.pictures}/pictures/2`)).status, 200);
  const game = await player.at(made.begun);
  game.pairs.sort((one, other) => Math.min(...one) - Math.min(...other));
  equal((await game.clear()).board("outcome"), "won");
  equal((await site.visitor().swap(`${made.room}/seats`, { name: "Guest" })).phase, "first");
  await backend.close();
});

Deno.test("records come back the same from PostgreSQL, which is refused once it holds any", async () => {
  using folder = scratch();
  const [{ sqlite, kv }, address] = [folder.databases, await schemaAt(CLUSTER)];
  restore(sqlite);
  await copy(sqlite, address);
  await copy(address, kv);
  deepEqual(await recordsAt(kv), await recordsAt(sqlite));
  await rejects(copy(kv, address), /not empty/);
});
