import { deepEqual, equal, match, ok } from "node:assert/strict";
import { readLocation } from "@/host/settings.ts";
import { shown } from "@/store/backends/location.ts";
import { SqliteBackend } from "@/store/backends/sqlite.ts";
import { JOURNAL_BYTES, openSqliteFile } from "@/store/backends/sqlite_file.ts";
import { Client } from "@/tests/support/client.ts";
import { freePort } from "@/tests/support/nginx.ts";
import { wordList } from "@/tests/support/samples.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { spawn, startServer } from "@/tests/support/server.ts";
import { openSite } from "@/tests/support/site.ts";

Deno.test("SQLite's journal stays small through a long game, and after a large deck", async () => {
  using folder = scratch();
  const backend = new SqliteBackend(openSqliteFile(folder.path("file")));
  const write = (text) => backend.commit([], [{ key: ["a"], content: { text, expires: 1 } }]);
  const size = () => Deno.statSync(folder.path("file-wal")).size;
  for (let move = 0; move < 400; move++) {
    await write(`${move % 10}`.repeat(60_000 + move));
    ok(size() < JOURNAL_BYTES * 1.1, `${size()} bytes`);
  }
  for (const text of ["x".repeat(3 * JOURNAL_BYTES), "a", "b", "c"]) await write(text);
  ok(size() <= JOURNAL_BYTES, `${size()} bytes`);
  backend.close();
});

Deno.test("health fails while there is room for a short record but not for a real one", async () => {
  const database = openSqliteFile(":memory:");
  await using site = await openSite({ backend: new SqliteBackend(database) });
  const visitor = site.visitor();
  const health = async () => (await visitor.get("/healthz")).status;
  const deck = async () => (await visitor.post("/decks", { text: wordList(1000) })).status;
  database.exec("PRAGMA max_page_count = 10");
  deepEqual([await health(), await deck(), await health(), await health()], [200, 503, 503, 503]);
  database.exec("PRAGMA max_page_count = 99999");
  deepEqual([await health(), await deck()], [200, 303]);
  site.store.close();
});

for (const backend of ["sqlite", "kv"]) {
  Deno.test(`a second process on one file says so, and names PostgreSQL (${backend})`, async () => {
    using folder = scratch();
    await using first = await startServer(folder.databases[backend]);
    await using second = await startServer(first.database);
    await new Client(second.origin).create("/games");
    match((await second.stop()).log, /^flipside: Another process is using .*PostgreSQL.*\n$/);
    equal((await first.stop("SIGKILL")).log, "");
    await using third = await startServer(first.database);
    equal((await third.stop()).log, "");
  });
}

Deno.test("an address is shown without its password, however it is written", () => {
  const cases = [
    ["postgres://ann:sesame@db/games", "postgres://ann:***@db/games"],
    ["postgresql://ann:se@sa:me/#?@db:5433/games", "postgresql://ann:***@db:5433/games"],
    ["postgres://db/games?user=ann&password=se&same", "postgres://db/games?user=ann&password=***"],
    ["postgres:/ann:sesame@db", "postgres:/ann:***@db"],
    ["postgress://ann:sesame@db", "postgress://ann:***@db"],
    ["postgres://ann@db:5433/games", "postgres://ann@db:5433/games"],
    ["host=db user=ann password=sesame", "host=db user=ann password=***"],
    ["C:/games/me:you@home.db", "C:/games/me:you@home.db"],
  ];
  for (const [address, safe] of cases) equal(shown(address), safe);
});

Deno.test("an address that leads nowhere gives one line without its password, and no file", async () => {
  using folder = scratch();
  const at = `127.0.0.1:${freePort()}/games`;
  const mistakes = [
    [`postgres://ann:sesame@${at}`, /ECONNREFUSED/],
    [`postgres://ann:open/sesame@${at}`, /malformed/],
    [`postgres://ann:sesame@${at}?sslmode=always`, /sslmode must be/],
    [`postgres://ann:sesame@${at}?sslmode=require&sslrootcert=system`, /needs sslmode=verify-full/],
    [`postgress://ann:sesame@${at}`, /must begin with postgres:/],
  ];
  for (const [address, cause] of mistakes) {
    const { code, stderr } = await spawn(["--db", address], { cwd: folder.path() }).output();
    const said = new TextDecoder().decode(stderr);
    match(said, /^flipside: Cannot use the database .*\n$/);
    match(said, cause);
    deepEqual([code, said.includes("sesame"), [...Deno.readDirSync(folder.path())]], [
      1,
      false,
      [],
    ]);
  }
});

Deno.test("`postgres` stands for DATABASE_URL, and TLS follows the PG variables", () => {
  const env = { DATABASE_URL: "postgres://db/a?sslmode=require", PGSSLMODE: "disable" };
  equal(readLocation("postgres", env), env.DATABASE_URL);
  equal(readLocation("postgres", { PGSSLMODE: "verify-full" }), "postgres://?sslmode=verify-full");
  equal(readLocation("games.db", env), "games.db");
});
