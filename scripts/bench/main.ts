// Runs the sections that are named, or all of them, and prints a table for each.
// With --against=COMMIT, `picks` and `start` also measure that commit.
import { ok } from "node:assert/strict";
import { statfsSync } from "node:fs";
import { scratch } from "@/tests/support/scratch.ts";
import { describeMachine, type Row, tableOf } from "./report.ts";
import { classes } from "./sections/classes.ts";
import { feel } from "./sections/feel.ts";
import { imports } from "./sections/imports.ts";
import { learning } from "./sections/learning.ts";
import { lists } from "./sections/lists.ts";
import { pages } from "./sections/pages.ts";
import { photos } from "./sections/photos.ts";
import { picks } from "./sections/picks.ts";
import { postgres } from "./sections/postgres.ts";
import { refusals } from "./sections/refusals.ts";
import { scale } from "./sections/scale.ts";
import { shelf } from "./sections/shelf.ts";
import { start } from "./sections/start.ts";
import { streams } from "./sections/streams.ts";
import { term } from "./sections/term.ts";
import { units } from "./sections/units.ts";
import { uploads } from "./sections/uploads.ts";

const SECTIONS: Record<string, () => Promise<Row[]>> = {
  picks,
  feel,
  scale,
  start,
  streams,
  lists,
  shelf,
  classes,
  term,
  learning,
  postgres,
  imports,
  uploads,
  photos,
  pages,
  refusals,
  units,
};
const TMPFS = 0x01021994;

// Every section's scratch folders go into one, which even Ctrl-C does not leave behind.
function gatherScratchOnDisk(): void {
  const folder = scratch();
  // PostgreSQL may run as another user.
  if (Deno.uid() === 0) Deno.chmodSync(folder.path(), 0o711);
  Deno.env.set("TMPDIR", folder.path());
  addEventListener("unload", folder[Symbol.dispose]);
  Deno.addSignalListener("SIGINT", () => Deno.exit(130));
  ok(
    Deno.build.os !== "linux" || statfsSync(folder.path()).type !== TMPFS,
    "The temporary folder is in memory, where a commit costs nothing. Set TMPDIR to /var/tmp.",
  );
}

const known = Object.keys(SECTIONS);
const named = Deno.args.filter((arg) => !arg.startsWith("--against="));
const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no section "${unknown}". Choose from ${known.join(", ")}.`);
  Deno.exit(1);
}

gatherScratchOnDisk();
console.log(describeMachine());
for (const name of named.length > 0 ? named : known) {
  console.log(`\n## ${name}\n`);
  const began = performance.now();
  console.log(tableOf(await SECTIONS[name]()));
  console.log(`\nMeasured in ${Math.round((performance.now() - began) / 1000)} s.`);
}
// The bystander's thread would keep the process alive.
Deno.exit();
