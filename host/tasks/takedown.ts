import { HostError } from "@/host/settings.ts";
import { takeDown } from "@/features/moderation/takedown.ts";
import { targetAt } from "@/features/moderation/target.ts";
import { Store } from "@/store/store.ts";
import { DB_HELP, openExisting, progressPrinter, runTask, siteLocation } from "./task.ts";

const help = `Usage: deno task takedown URL [--name NAME] [--db LOCATION]

Removes the deck, game, assignment, class or challenge at URL, and the copies of its words and
pictures in games. It cannot be undone. The site may be running.

  --name NAME    With the address of a daily table: the name to remove from it.
${DB_HELP}`;

await runTask({ help, count: 1, flags: ["name", "db"] }, async ([address], { name, ...flags }) => {
  // The scheme and the host may be left out.
  const path = address.trim().replace(/^(https?:\/\/)?[^/]*/i, "");
  const target = targetAt(path.toLowerCase(), Date.now());
  if (!target) {
    throw new HostError(
      `${address} names no player's deck, game, assignment, class, challenge or daily table. Nothing was changed.`,
    );
  }
  if ((target.kind === "daily") !== Boolean(name)) {
    throw new HostError(
      "A daily table needs --name, and nothing else takes it. Nothing was changed.",
    );
  }
  const store = new Store(await openExisting(siteLocation(flags)), Date.now);
  const done = await takeDown({ store, report: progressPrinter() }, target, name);
  await store.close();
  if (!done) {
    const missing = name ? `no "${name}"` : "nothing";
    throw new HostError(`There is ${missing} at ${address}. Nothing was changed.`);
  }
  console.log(done);
});
