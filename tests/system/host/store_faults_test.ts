import { deepEqual, equal, match, ok } from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { withDeadline } from "@/store/backends/deadline.ts";
import { SqliteBackend } from "@/store/backends/sqlite.ts";
import { openSqliteFile } from "@/store/backends/sqlite_file.ts";
import { DAY, FakeClock } from "@/tests/support/fakes.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { BACKENDS, openSite } from "@/tests/support/site.ts";

const MESSAGE = /cannot be saved just now/;

/** Runs SQL on a second connection, and returns a way to undo it and leave. */
function fromOutside(path, sql, undo) {
  const other = new DatabaseSync(path);
  other.exec(sql);
  return () => (other.exec(undo), other.close());
}

const locked = (path) => fromOutside(path, "BEGIN IMMEDIATE", "ROLLBACK");

// Each makes SQLite itself fail, and returns the way to mend it.
const SQLITE_FAULTS = {
  locked,
  readonly(_, database) {
    database.exec("PRAGMA query_only = on");
    return () => database.exec("PRAGMA query_only = off");
  },
  // As on a full disk, where even a write in place needs room in the journal.
  full(_, database) {
    database.exec("CREATE TABLE room (taken); PRAGMA max_page_count = 1");
    for (const write of ["INSERT", "UPDATE"]) {
      database.exec(`CREATE TRIGGER grow_${write} BEFORE ${write} ON records
        BEGIN INSERT INTO room VALUES (zeroblob(99999)); END`);
    }
    return () => database.exec("PRAGMA max_page_count = 99999");
  },
};

async function failsPlainlyThenPlaysOn(site, breakStore) {
  const visitor = site.visitor();
  const game = await visitor.deal();
  const [first, second] = game.pairs[0];
  await game.pick(first);
  const mend = breakStore();
  const swapped = await game.pick(second, { turn: 1 });
  const plain = await visitor.post(`${game.path}/flips`, { card: second, turn: 1 });
  const [dealt, health] = [await visitor.post("/games"), await visitor.get("/healthz")];
  deepEqual([swapped, plain, dealt, health].map(({ status }) => status), [503, 503, 503, 503]);
  for (const answer of [swapped, plain, dealt]) match(answer.alert, MESSAGE);
  deepEqual([swapped.headers.get("hx-retarget"), swapped.one("#board")], ["#notice", null]);
  deepEqual(plain.cards("up"), [first]);
  mend();
  equal((await visitor.get("/healthz")).status, 200);
  equal((await game.pick(second, { turn: 1 })).phase, "pause");
  await game.tick();
  equal((await game.clear(1)).board("outcome"), "won");
  return health.text;
}

for (const [fault, cause] of Object.entries(SQLITE_FAULTS)) {
  Deno.test(`a ${fault} SQLite file gives a plain 503, and play goes on after`, async () => {
    using folder = scratch();
    const database = openSqliteFile(folder.path("file"));
    await using site = await openSite({ backend: new SqliteBackend(database) });
    const health = await failsPlainlyThenPlaysOn(site, () => cause(folder.path("file"), database));
    for (const told of [health, ...site.logged]) ok(told.includes(fault), told);
    site.store.close();
  });
}

Deno.test("a KV file that refuses writes gives a plain 503, and play goes on after", async () => {
  using folder = scratch();
  await using site = await openSite({ backend: "kv", path: folder.path("file") });
  const refuse = "CREATE TRIGGER no BEFORE INSERT ON kv BEGIN SELECT RAISE(ABORT, 'no room'); END";
  const breakStore = () => fromOutside(folder.path("file"), refuse, "DROP TRIGGER no");
  match(await failsPlainlyThenPlaysOn(site, breakStore), /no room/);
});

Deno.test("a locked KV file gives 503 at the deadline, and the pick counts once", async () => {
  using folder = scratch();
  const clock = new FakeClock();
  const backend = await BACKENDS.kv(clock.now, folder.path("file"));
  await using patient = await openSite({ backend, clock });
  await using hasty = await openSite({ backend: withDeadline(backend, 50), clock });
  const game = await patient.visitor().deal();
  const visitor = Object.assign(hasty.visitor(), { cookies: game.visitor.cookies });
  const mend = locked(folder.path("file"));
  match((await visitor.swap(`${game.path}/flips`, { card: 0, turn: 1 })).alert, MESSAGE);
  equal((await visitor.get("/healthz")).status, 503);
  mend();
  deepEqual((await game.pick(0, { turn: 1 })).cards("up"), [0]);
  backend.close();
});

Deno.test("a finished game can be looked at while the store cannot be written", async () => {
  const database = openSqliteFile(":memory:");
  await using site = await openSite({ backend: new SqliteBackend(database) });
  const game = await site.visitor().deal({ pairs: 2 });
  await game.clear();
  site.clock.advance(40 * DAY);
  SQLITE_FAULTS.readonly("", database);
  for (const path of [game.path, `${game.path}/replay`, "/me"]) {
    equal((await game.visitor.get(path)).status, 200, path);
  }
  site.store.close();
});
