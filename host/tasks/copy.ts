import { readLocation } from "@/host/settings.ts";
import { shown } from "@/store/backends/location.ts";
import { amountOf, copyRecords, failedTo, openExisting, openOrCreate, runTask } from "./task.ts";

const help = `Usage: deno task copy FROM TO

Copies every record from one database into an empty one, and reads each back.
Each is a SQLite file, postgres://…, kv:FILE or kv:URL.`;

await runTask({ help, count: 2 }, async (args) => {
  const [from, to] = args.map((given) => readLocation(given, Deno.env.toObject()));
  const route = `from ${shown(from)} to ${shown(to)}`;
  const copied = await copyRecords(await openExisting(from), await openOrCreate(to), Date.now())
    .catch(failedTo(`copy ${route}`));
  console.log(`Copied and checked ${amountOf(copied)} ${route}.`);
});
