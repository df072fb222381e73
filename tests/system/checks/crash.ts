// Kills a server under load, again and again, and compares what it kept with what it answered. Then
// does the same for a backup. With --full, each back end's server is killed 100 times.
import { ok } from "node:assert/strict";
import { AuditedPlay } from "@/tests/support/audit.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { startServer, UNLIMITED } from "@/tests/support/server.ts";
import { backUpUnderLoad } from "@/tests/support/under_load.ts";

const KILLS = Deno.args.includes("--full") ? 100 : 20;

using folder = scratch();
for (const [name, database] of Object.entries(folder.databases)) {
  const start = () => startServer(database, UNLIMITED);
  const play = new AuditedPlay(start());
  try {
    await play.through(KILLS, () => play.replaceServer(start));
  } finally {
    await (await play.server).stop();
  }
  ok(play.figures.resent > 0, "No kill met a pick on its way.");
  console.log(`${name}: ${KILLS} kills; ${play}`);
}

for (const name of ["sqlite", "kv"] as const) {
  using site = scratch(), restored = scratch();
  console.log(`${name}: ${await backUpUnderLoad(site.databases[name], restored.databases[name])}`);
}
