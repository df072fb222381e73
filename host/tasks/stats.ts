import { Buffer } from "node:buffer";
import { GAMES } from "@/features/games/records.ts";
import { dayAfter, dayOf } from "@/lib/days.ts";
import { shown } from "@/store/backends/location.ts";
import { METADATA } from "@/store/probe.ts";
import { Reader } from "@/store/reader.ts";
import { DB_HELP, openExisting, progressPrinter, runTask, siteLocation } from "./task.ts";

const help = `Usage: deno task stats [--db LOCATION]

Prints the number and size of the records of each kind, and how many of the stored games were dealt
on each of the last 30 days, in UTC. It reads the whole database. The site may be running.

${DB_HELP}`;

const DAYS = 30;

interface Tally {
  records: number;
  bytes: number;
}

await runTask({ help, count: 0, flags: ["db"] }, async (_, flags) => {
  const [location, now, report] = [siteLocation(flags), Date.now(), progressPrinter()];
  const backend = await openExisting(location);
  const reader = new Reader(backend, () => now);
  reader.onDamage = (record) => console.error(`Damaged: ${record}`);
  const days = Array.from({ length: DAYS }, (_, at) => dayAfter(dayOf(now), at + 1 - DAYS));
  const dealt = new Map(days.map((day) => [day, 0]));
  const [kinds, all] = [new Map<string, Tally>(), { records: 0, bytes: 0 }];
  for await (const entry of backend.scan()) {
    const { key: [kind], text, expires } = entry;
    if (expires <= now || kind === METADATA) continue;
    if (!kinds.has(kind)) kinds.set(kind, { records: 0, bytes: 0 });
    for (const tally of [kinds.get(kind)!, all]) {
      tally.records++;
      tally.bytes += Buffer.byteLength(text);
    }
    const game = kind === GAMES.name ? reader.decodeUnlessNewer(GAMES, entry) : undefined;
    const day = game ? dayOf(game.createdAt) : "";
    if (dealt.has(day)) dealt.set(day, dealt.get(day)! + 1);
    report(`${all.records} records so far`);
  }
  await backend.close();

  console.log(`${shown(location)}\n`);
  printRow("Kind", "Records", "KiB");
  const largestFirst = [...kinds].sort(([, one], [, other]) => other.bytes - one.bytes);
  for (const [kind, { records, bytes }] of [...largestFirst, ["All", all] as const]) {
    printRow(kind, records, Math.ceil(bytes / 1024));
  }
  console.log();
  printRow("Day", "Games");
  for (const [day, games] of dealt) printRow(day, games);
});

function printRow(label: string, ...cells: (string | number)[]): void {
  console.log(
    label.padEnd(18) + cells.map((cell) => cell.toLocaleString("en").padStart(12)).join(""),
  );
}
