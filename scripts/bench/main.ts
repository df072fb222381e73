import { describeMachine } from "./machine.ts";
import { BenchError, type Row, tableOf } from "./report.ts";
import { lists } from "./sections/lists.ts";
import { picks } from "./sections/picks.ts";
import { scale } from "./sections/scale.ts";
import { start } from "./sections/start.ts";
import { streams } from "./sections/streams.ts";
import { requireWrk } from "./load/wrk.ts";

type Section = () => Row[] | Promise<Row[]>;

const SECTIONS: Record<string, Section> = { picks, scale, start, streams, lists };

async function run(names: string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknown !== undefined) {
    const known = Object.keys(SECTIONS).join(", ");
    throw new BenchError(`There is no section "${unknown}". Choose from ${known}.`);
  }
  if (names.includes("picks") || names.includes("scale")) requireWrk();
  console.log(`${describeMachine()}\n`);
  const rows: Row[] = [];
  try {
    for (const name of names) {
      console.error(`Measuring ${name}…`);
      rows.push(...await SECTIONS[name]());
    }
  } finally {
    if (rows.length > 0) console.log(`\n${tableOf(rows)}`);
  }
}

// Leaving through `exit` lets the servers be stopped and the databases be removed.
Deno.addSignalListener("SIGINT", () => Deno.exit(130));

try {
  await run(Deno.args.length > 0 ? Deno.args : Object.keys(SECTIONS));
} catch (error) {
  if (!(error instanceof BenchError)) throw error;
  console.error(`bench: ${error.message}`);
  Deno.exit(1);
}
