import { deepEqual, doesNotMatch, equal, match, ok, rejects } from "node:assert/strict";
import { readdirSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { openBackend } from "@/store/backends/open.ts";
import { copyAll } from "@/store/copy.ts";
import { Store } from "@/store/store.ts";
import { Client } from "@/tests/support/client.ts";
import { copy, recordsAt, task } from "@/tests/support/copies.ts";
import { formOf, noise, post } from "@/tests/support/heavy.ts";
import { schemaAt } from "@/tests/support/postgres.ts";
import { wordList } from "@/tests/support/samples.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { startServer } from "@/tests/support/server.ts";
import { BACKENDS } from "@/tests/support/site.ts";

const SMALL = { mode: "custom", pairs: 2, pause: 0.2 };

async function emptyDatabase(backend, folder) {
  return folder.databases[backend] ?? await schemaAt(Deno.env.get("TEST_POSTGRES"));
}

function failsInOneLine({ code, err }, cause) {
  equal(code, 1);
  match(err, /^flipside: .*\n$/);
  match(err, cause);
}

for (const backend of Object.keys(BACKENDS)) {
  Deno.test(`stats and a takedown work beside a running site (${backend})`, async () => {
    using folder = scratch();
    await using server = await startServer(await emptyDatabase(backend, folder));
    const player = new Client(server.origin);
    const deck = await player.create("/decks", { text: "rude1 = a\nrude2 = b" });
    const game = await player.create("/games", { ...SMALL, deck: deck.split("/")[2], faces: "up" });
    match(await player.get(game), /rude1/);
    const { out } = await task(server.database, "stats");
    match(out, /^games +1 +\d+$[^]*^All +\d+ +\d+$[^]*^\d{4}-\d\d-\d\d +1$/m);
    equal(out.match(/^\d{4}-/gm).length, 30);
    match((await task(server.database, "takedown", server.origin + deck)).out, /from 1 game /);
    doesNotMatch(await player.get(game), /rude/);
    await rejects(player.get(deck), /404/);
    failsInOneLine(
      await task(server.database, "takedown", deck),
      /nothing at .*Nothing was changed/,
    );
    deepEqual(await server.stop(), { code: 0, log: "" });
  });
}

Deno.test("each task has its help, and names a wrong argument or database", async () => {
  using folder = scratch();
  const missing = folder.path("typo.db");
  for (const name of ["backup", "restore", "takedown", "stats", "copy"]) {
    match((await task(missing, name, "--help")).out, new RegExp(`^Usage: deno task ${name}`));
  }
  failsInOneLine(await task(missing, "backup"), /Usage/);
  failsInOneLine(await task(missing, "backup", folder.path(), "--keep", "0"), /--keep must be/);
  failsInOneLine(await task(missing, "backup", folder.path()), /no database at/);
  failsInOneLine(await task(missing, "stats", "--days", "3"), /--days/);
  failsInOneLine(await task(missing, "takedown", "https://games.example/help"), /names no/);
  failsInOneLine(await task(missing, "takedown", "games.example/daily"), /needs --name/);
  deepEqual(readdirSync(folder.path()), []);
});

Deno.test("backups are kept by number, and one that fails removes none", async () => {
  using folder = scratch(), backups = scratch();
  await using server = await startServer(folder.databases.sqlite);
  await new Client(server.origin).create("/decks", { text: wordList(5000) });
  await Deno.writeTextFile(backups.path("notes.db"), "");
  const backUp = (into = backups.path()) => task(server.database, "backup", into, "--keep", "2");
  const written = await Array.fromAsync(
    [1, 2, 3],
    async () => (await backUp()).out.match(/flipside-[^/]*db/)[0],
  );
  const kept = [...written.slice(1), "notes.db"];
  deepEqual(readdirSync(backups.path()).sort(), kept);
  equal(Deno.statSync(backups.path(kept[0])).mode & 0o077, 0);
  failsInOneLine(await backUp(backups.path("missing")), /no folder at/);
  // A limit on a file's size stands in for a full disk.
  const script =
    `trap '' XFSZ; ulimit -f 200; exec "$0" run -A host/tasks/backup.ts "$1" --keep 1 --db "$2"`;
  const args = ["-c", script, Deno.execPath(), backups.path(), backups.path(kept[0])];
  const { code, stderr } = await new Deno.Command("sh", { args, env: { NO_COLOR: "1" } }).output();
  failsInOneLine({ code, err: new TextDecoder().decode(stderr) }, /Cannot write a backup into/);
  deepEqual(readdirSync(backups.path()).sort(), kept);
});

Deno.test("a restore sets a broken file aside, and leaves a running site alone", async () => {
  using folder = scratch(), backups = scratch();
  await using server = await startServer(folder.databases.sqlite);
  const player = new Client(server.origin);
  const game = await player.create("/games", SMALL);
  await task(server.database, "backup", backups.path());
  const backup = backups.path(readdirSync(backups.path())[0]);
  failsInOneLine(await task(server.database, "restore", backup), /site is running/);
  await server.stop("SIGKILL");
  await Deno.writeFile(server.database, noise(9000));
  failsInOneLine(await task(server.database, "restore", server.database + "x"), /no database/);
  const before = Deno.readFileSync(server.database);
  for (const bytes of [new Uint8Array(), Deno.readFileSync(backup).subarray(0, 6000)]) {
    Deno.writeFileSync(backups.path("wrong.db"), bytes);
    failsInOneLine(
      await task(server.database, "restore", backups.path("wrong.db")),
      /Cannot restore from/,
    );
  }
  deepEqual(Deno.readFileSync(server.database), before);
  match(
    (await task(server.database, "restore", backup)).out,
    /old database is now .*replaced[^]*Restored/,
  );
  await using restored = await startServer(server.database);
  equal((await new Client(restored.origin, player.cookie).finish(game)).outcome, "won");
});

Deno.test("a site refuses to start on an unfinished copy, which can be run again", async () => {
  using folder = scratch();
  const { sqlite: from, kv: to } = folder.databases;
  const [source, target] = [await openBackend(from, Date.now), await openBackend(to, Date.now)];
  const put = (_, n) => ({ key: ["things", `${n}`], content: { text: "a", expires: 9e12 } });
  await source.commit([], Array.from({ length: 200 }, put));
  for await (const _ of copyAll(source, target, 0)) break;
  await source.commit([], [{ key: ["things", "0"] }]);
  for (const backend of [source, target]) await backend.close();
  await rejects(startServer(to), /flipside: .*unfinished copy/);
  failsInOneLine(await task(to, "backup", folder.path()), /unfinished copy/);
  await copy(from, to);
  deepEqual(await recordsAt(to), await recordsAt(from));
  await using _started = await startServer(to);
});

/** Fills with zeros the first page of a SQLite file that holds a text and is of a kind, by its first byte. */
function zeroPage(file, text, kind) {
  new DatabaseSync(file).close();
  const bytes = Deno.readFileSync(file);
  const pages = Array.from(
    { length: bytes.length / 4096 },
    (_, n) => bytes.subarray(n * 4096, (n + 1) * 4096),
  );
  pages.find((page) => page[0] === kind && new TextDecoder("latin1").decode(page).includes(text))
    .fill(0);
  Deno.writeFileSync(file, bytes);
}

for (const [part, kind] of Object.entries({ table: 0x0d, index: 0x0a })) {
  Deno.test(`a zeroed page of the ${part} is logged, and a copy rescues the rest`, async () => {
    using folder = scratch();
    const first = await startServer(folder.databases.sqlite);
    const player = new Client(first.origin);
    const games = await Array.fromAsync({ length: 200 }, () => player.create("/games", SMALL));
    await first.stop();
    const [all, record] = [await recordsAt(first.database), games[190].slice(1)];
    zeroPage(first.database, record, kind);
    await using server = await startServer(first.database);
    player.origin = server.origin;
    await rejects(player.get(games[190]), /404|500/);
    // A page of the index hides a whole range of keys, which may be those that every page needs.
    for (const path of part === "table" ? ["/", "/me"] : []) await player.get(path);
    match(
      (await server.stop()).log,
      part === "table" ? new RegExp(`${record} is damaged`) : /damaged|malformed \(\w/,
    );
    const { code, err } = await task("", "copy", first.database, folder.path("rescued"));
    const lost = err.match(/(?<=damaged: ).*/g) ?? [];
    deepEqual([code, lost.includes(record)], [0, part === "table"]);
    ok(lost.length < 30);
    for (const name of lost) all.delete(name);
    deepEqual(await recordsAt(folder.path("rescued")), all);
  });
}

Deno.test("a damaged long record ends a deletion, and its backup replaces no good one", async () => {
  using folder = scratch(), backups = scratch();
  const [file, KIND] = [folder.databases.sqlite, { name: "cards", kept: () => 1e9 }];
  const first = new Store(await openBackend(file, Date.now), Date.now);
  await first.change((draft) => draft.put(KIND, ["SECRET"], "long ".repeat(9000)));
  await first.close();
  await task(file, "backup", backups.path());
  const good = readdirSync(backups.path());
  zeroPage(file, "long long", 0);
  const { code, err } = await task(file, "backup", backups.path(), "--keep", "1");
  deepEqual([code, /damaged: cards\n.*-damaged\.db/.test(err)], [1, true]);
  deepEqual(readdirSync(backups.path()).filter((name) => !name.includes("damaged")), good);
  const store = new Store(await openBackend(file, Date.now), Date.now);
  await rejects(store.clear(KIND, []), /malformed/);
  await store.close();
});

Deno.test("an upload with no temporary folder gets 503 with the cause, and a line in the log", async () => {
  using folder = scratch();
  await using server = await startServer(":memory:", { env: { TMPDIR: folder.path("missing") } });
  const { response, alert } = await post(
    `${server.origin}/decks`,
    formOf("pictures", noise(200_000)),
  );
  deepEqual([response.status, /nowhere to put an upload/.test(alert)], [503, true]);
  match((await server.stop()).log, /^The temporary folder failed: No such file.*\n$/);
});
