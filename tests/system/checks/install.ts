// Installs the last commit in each documented way and plays on it, and verifies the systemd units.
import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Client } from "@/tests/support/client.ts";
import { xlsx } from "@/tests/support/files.ts";
import { formOf } from "@/tests/support/heavy.ts";
import { freePort } from "@/tests/support/nginx.ts";
import { reachableScratch } from "@/tests/support/postgres.ts";
import { run } from "@/tests/support/run.ts";
import { pictureForm, wordList } from "@/tests/support/samples.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { ROOT, type Server, startServer } from "@/tests/support/server.ts";
import { buildImage } from "./dockerfile.ts";

// Nothing listens there, so a package that the installation left out cannot be fetched.
const OFFLINE = { HTTPS_PROXY: `http://127.0.0.1:${freePort()}` };

const SOURCES: Record<string, (cwd: string) => Promise<unknown>> = {
  "a git URL": (cwd) => run(["git", "clone", pathToFileURL(ROOT).href, "flipside"], { cwd }),
  "an archive": async (cwd) => {
    await run([Deno.execPath(), "task", "pack"], { cwd: ROOT });
    await run(["tar", "-xzf", `${ROOT}dist/flipside.tar.gz`], { cwd });
  },
};

async function playOn(server: Server): Promise<void> {
  const player = new Client(server.origin);
  const game = await player.create("/games");
  equal((await player.act(game, "flips", { card: 0 })).phase, "second");
  // These load packages that a start does not.
  await player.create("/decks", { text: wordList(2) });
  await player.create("/decks", formOf("file", xlsx({ Words: [["a", "b"], ["c", "d"]] })));
  await player.get(`${await player.create("/decks", { text: wordList(500) })}/print`);
  const pictures = await pictureForm(["red"]);
  pictures.append(
    "pictures",
    new File([await Deno.readFile(`${ROOT}tests/fixtures/media/halves.heic`)], "a.heic"),
  );
  await player.create("/decks", pictures);
}

using cache = scratch();
for (const [source, fetchInto] of Object.entries(SOURCES)) {
  using home = scratch(), elsewhere = scratch();
  await fetchInto(home.path());
  const env = { DENO_INSTALL_ROOT: home.path("root"), DENO_DIR: cache.path() };
  await run([Deno.execPath(), "task", "install"], { cwd: home.path("flipside"), env });
  const command = home.path("root", "bin", "flipside");
  const launch = { command: [command], cwd: elsewhere.path(), env: { ...env, ...OFFLINE } };
  const ask = (flag: string) => run([command, flag], { cwd: launch.cwd, env: launch.env });
  match(await ask("--help"), /Usage: flipside/);
  const version = await ask("--version");
  match(version, /^flipside \d/);
  for (const database of ["games.sqlite", "kv:games.kv"]) {
    await using server = await startServer(database, launch);
    await playOn(server);
    deepEqual(await server.stop(), { code: 0, log: "" });
    ok(Deno.statSync(elsewhere.path(database.replace("kv:", ""))).isFile);
  }
  console.log(`From ${source}: ${version} plays offline from another folder, on both back ends`);
}

{
  using root = reachableScratch();
  const { command, healthCheck, options } = await buildImage(root);
  const port = freePort();
  const env = { ...options.env, ...OFFLINE, HOST: "127.0.0.1", PORT: String(port) };
  const inside = (words: string[]) => run(words, { ...options, env });
  await using server = await startServer(options.env.FLIPSIDE_DB, {
    ...options,
    command,
    env,
    port,
  });
  await playOn(server);
  await inside(healthCheck);
  match(
    await inside(["deno", "task", "backup", root.path("data", "backups")]),
    /Wrote and checked/,
  );
  notEqual(Deno.statSync(options.env.FLIPSIDE_DB).uid, 0);
  deepEqual(await server.stop(), { code: 0, log: "" });
  equal(await inside(healthCheck).catch(() => "unhealthy"), "unhealthy");
  console.log(
    "The Dockerfile's steps give a site that plays, passes its health check and is backed up",
  );
}

{
  // The check looks for the program, which the units expect where a host installs it.
  using folder = scratch();
  const units = readdirSync(`${ROOT}deploy`);
  for (const name of units) {
    const unit = await Deno.readTextFile(`${ROOT}deploy/${name}`);
    await Deno.writeTextFile(
      folder.path(name),
      unit.replace("/usr/local/bin/deno", Deno.execPath()),
    );
  }
  const args = ["verify", "--recursive-errors=no", ...units.map((name) => folder.path(name))];
  await run(["systemd-analyze", ...args]);
  console.log(`systemd-analyze accepts ${units.join(", ")}`);
}
