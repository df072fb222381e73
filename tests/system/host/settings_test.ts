import { deepEqual, equal, match, partialDeepStrictEqual, throws } from "node:assert/strict";
import { join } from "node:path";
import { HostError, readCommand } from "@/host/settings.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { spawn } from "@/tests/support/server.ts";

const read = (env, ...args) => readCommand(args, { HOME: "/home/ada", ...env }, "linux");

Deno.test("with nothing set, the game is served on loopback from the data folder", () => {
  deepEqual(read({ PORT: "", HOST: " " }), {
    port: 8000,
    hostname: "127.0.0.1",
    database: join("/home/ada/.local/share/flipside/flipside.db"),
    origin: undefined,
    proxies: 0,
    rateLimited: true,
    onDeploy: false,
  });
});

Deno.test("each system has its own data folder", () => {
  const folders = [
    ["linux", { XDG_DATA_HOME: "/data" }, "/data"],
    ["darwin", { HOME: "/Users/ada" }, "/Users/ada/Library/Application Support"],
    ["windows", { LOCALAPPDATA: "C:/Local" }, "C:/Local"],
  ];
  for (const [os, env, folder] of folders) {
    equal(readCommand([], env, os).database, join(folder, "flipside", "flipside.db"));
  }
});

Deno.test("a setting comes from the environment, unless a flag gives it", () => {
  const env = { PORT: "1", HOST: "0.0.0.0", FLIPSIDE_DB: "kv:a", FLIPSIDE_RATE_LIMIT: "off" };
  const set = { port: 1, hostname: "0.0.0.0", database: "kv:a", rateLimited: false };
  partialDeepStrictEqual(read(env), set);
  const flagged = read(env, "--port", "2", "--host=::1", "--db=b=c");
  partialDeepStrictEqual(flagged, { port: 2, hostname: "::1", database: "b=c" });
});

Deno.test("a public address declares one proxy, unless their number is given", () => {
  const env = { FLIPSIDE_ORIGIN: "https://Games.example/" };
  partialDeepStrictEqual(read(env), { origin: "https://games.example", proxies: 1 });
  equal(read({ ...env, FLIPSIDE_PROXIES: "2" }).proxies, 2);
});

Deno.test("on Deno Deploy the default is KV, and no forwarded address is trusted", () => {
  for (const DENO_DEPLOY of ["true", "1"]) {
    const settings = read({ DENO_DEPLOY, FLIPSIDE_ORIGIN: "https://games.example" });
    partialDeepStrictEqual(settings, { database: "kv", proxies: 0, onDeploy: true });
  }
});

Deno.test("on Deno Deploy an attached PostgreSQL is used, with two connections", () => {
  const env = { DENO_DEPLOY: "true", DATABASE_URL: "postgres://db/games" };
  partialDeepStrictEqual(read(env), { database: env.DATABASE_URL, pool: 2 });
  partialDeepStrictEqual(read({ ...env, FLIPSIDE_DB: "kv", FLIPSIDE_POOL: "5" }), {
    database: "kv",
    pool: 5,
  });
  match(read({ DATABASE_URL: env.DATABASE_URL }).database, /flipside\.db$/);
});

Deno.test("a contact is an e-mail or a web address", () => {
  const contacts = [" ada@school.example", "MAILTO:ada@school.example", "https://school.example/a"];
  deepEqual(contacts.map((FLIPSIDE_CONTACT) => read({ FLIPSIDE_CONTACT }).contact), [
    "mailto:ada@school.example",
    "mailto:ada@school.example",
    "https://school.example/a",
  ]);
});

Deno.test("--help and --version answer even when a setting is wrong", () => {
  match(read({ PORT: "x" }, "--help"), /--port[^]*--db[^]*FLIPSIDE_ORIGIN/);
  match(read({ PORT: "x" }, "--version"), /^flipside \d+\.\d+\.\d+$/);
});

Deno.test("a setting that cannot be used is named", () => {
  const mistakes = [
    [{ PORT: "65536" }, [], /port .* not "65536"/],
    [{ FLIPSIDE_PROXIES: "-1" }, [], /FLIPSIDE_PROXIES/],
    [{ FLIPSIDE_ORIGIN: "games.example" }, [], /FLIPSIDE_ORIGIN/],
    [{ FLIPSIDE_ORIGIN: "https://example.org/games" }, [], /FLIPSIDE_ORIGIN/],
    [{ FLIPSIDE_POOL: "0" }, [], /FLIPSIDE_POOL .* from 1/],
    [{ FLIPSIDE_LOG: "all" }, [], /FLIPSIDE_LOG/],
    [{ FLIPSIDE_CONTACT: "javascript:alert(1)" }, [], /FLIPSIDE_CONTACT/],
    [{ FLIPSIDE_CONTACT: "school.example" }, [], /FLIPSIDE_CONTACT/],
    [{}, ["--prot", "1"], /Unknown option --prot/],
    [{}, ["--db", "--port", "1"], /--db needs a value/],
  ];
  for (const [env, args, named] of mistakes) {
    throws(
      () => read(env, ...args),
      (error) => error instanceof HostError && named.test(error.message),
    );
  }
});

async function refusalOf(...args) {
  const { code, stdout, stderr } = await spawn(args).output();
  const said = new TextDecoder().decode(stderr);
  deepEqual([code, stdout.length], [1, 0]);
  match(said, /^flipside: .*\n$/);
  return said;
}

Deno.test("a port that is taken gives one clear line", async () => {
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = taken.addr;
  match(await refusalOf("--port", port, "--db", ":memory:"), new RegExp(`Port ${port} is taken`));
});

Deno.test("a database that cannot be written gives one clear line", async () => {
  using folder = scratch();
  const notes = "Somebody's notes, and no database. ".repeat(40);
  Deno.writeTextFileSync(folder.path("notes"), notes);
  const places = [folder.path("notes", "below"), folder.path("notes"), folder.path()];
  for (const location of places.flatMap((path) => [path, `kv:${path}`])) {
    match(await refusalOf("--port", "0", "--db", location), /Cannot use the database .*--db/);
  }
  equal(Deno.readTextFileSync(folder.path("notes")), notes);
});
