// `deno task copy FROM TO`
import type { Backend } from "@/store/backends/backend.ts";
import { fileOf, shown } from "@/store/backends/location.ts";
import { type Copied, copyAll } from "@/store/copy.ts";
import { connect, firstLineOf } from "./database.ts";
import { systemClock } from "./platform.ts";
import { readLocation, StartError } from "./settings.ts";

const USAGE = "Usage: deno task copy FROM TO, each a SQLite file, kv:FILE, kv:URL or postgres://…";
const REPORT_EVERY_MS = 1000;

try {
  if (Deno.args.length !== 2) throw new StartError(USAGE);
  const [from, to] = Deno.args.map((given) => readLocation(given, Deno.env.toObject()));
  await mustExist(from);
  const [source, target] = [await connect(from), await connect(to)];
  const copied = await copy(source, target).catch((error) => {
    throw new StartError(`Cannot copy ${shown(from)} to ${shown(to)}: ${firstLineOf(error)}.`);
  });
  await Promise.all([source.close(), target.close()]);
  console.log(`Copied and checked ${amount(copied)} from ${shown(from)} to ${shown(to)}.`);
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(`flipside: ${error.message}`);
  Deno.exit(1);
}

// Opening a file would make it, and a mistyped name would then give an empty copy.
async function mustExist(location: string): Promise<void> {
  const file = fileOf(location);
  if (file && !await Deno.stat(file).catch(() => false)) {
    throw new StartError(`There is no database at ${location}.`);
  }
}

async function copy(source: Backend, target: Backend): Promise<Copied> {
  let [progress, reported] = [{ records: 0, characters: 0 }, -Infinity];
  for await (progress of copyAll(source, target, systemClock.now())) {
    if (performance.now() - reported < REPORT_EVERY_MS) continue;
    console.log(`${amount(progress)} so far`);
    reported = performance.now();
  }
  return progress;
}

function amount({ records, characters }: Copied): string {
  return `${records.toLocaleString("en")} records (${(characters / 2 ** 20).toFixed(1)} MiB)`;
}
