// Installs the last commit as a command, from a git URL and from an archive, and plays a pick.
import { deepEqual, equal, match, ok } from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { Client } from "@/tests/support/client.ts";
import { xlsx } from "@/tests/support/files.ts";
import { formOf } from "@/tests/support/heavy.ts";
import { run } from "@/tests/support/run.ts";
import { pictureForm, wordList } from "@/tests/support/samples.ts";
import { type Scratch, scratch } from "@/tests/support/scratch.ts";
import { ROOT, startServer } from "@/tests/support/server.ts";

const SOURCES: Record<string, (cwd: string) => Promise<unknown>> = {
  "a git URL": (cwd) => run(["git", "clone", pathToFileURL(ROOT).href, "flipside"], { cwd }),
  "an archive": async (cwd) => {
    await run([Deno.execPath(), "task", "pack"], { cwd: ROOT });
    await run(["tar", "-xzf", `${ROOT}dist/flipside.tar.gz`], { cwd });
  },
};

async function playWith(command: string, folder: Scratch): Promise<void> {
  for (const database of ["games.sqlite", "kv:games.kv"]) {
    await using server = await startServer(database, { command: [command], cwd: folder.path() });
    const player = new Client(server.origin);
    const game = await player.create("/games");
    equal((await player.act(game, "flips", { card: 0 })).phase, "second");
    // These load packages that a start does not.
    await player.create("/decks", { text: wordList(2) });
    await player.create("/decks", formOf("file", xlsx({ Words: [["a", "b"], ["c", "d"]] })));
    await player.get(`${await player.create("/decks", { text: wordList(500) })}/print`);
    await player.create("/decks", await pictureForm(["red", "blue"]));
    deepEqual((await server.stop()).code, 0);
    ok(Deno.statSync(folder.path(database.replace("kv:", ""))).isFile);
  }
}

for (const [source, fetchInto] of Object.entries(SOURCES)) {
  using home = scratch(), elsewhere = scratch();
  await fetchInto(home.path());
  const env = { DENO_INSTALL_ROOT: home.path("root") };
  await run([Deno.execPath(), "task", "install"], { cwd: home.path("flipside"), env });
  const command = home.path("root", "bin", "flipside");
  const ask = (flag: string) => run([command, flag], { cwd: elsewhere.path() });
  match(await ask("--help"), /Usage: flipside/);
  const version = await ask("--version");
  match(version, /^flipside \d/);
  await playWith(command, elsewhere);
  console.log(`From ${source}: ${version} plays from another folder, on both back ends`);
}
