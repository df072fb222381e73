import { deepEqual, equal } from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { scratch } from "../support/scratch.ts";
import { Recent } from "../../store/backends/recent.ts";
import { settled } from "../support/fakes.ts";
import { openSite } from "../support/site.ts";

Deno.test("the entries written longest ago are forgotten first", () => {
  const recent = new Recent();
  const text = "x".repeat(1_000_000);
  for (let write = 0; write < 12; write++) recent.set(`key ${write}`, { text });
  deepEqual([0, 4, 10, 11].map((write) => !!recent.get(`key ${write}`)), [
    false,
    false,
    true,
    true,
  ]);
  recent.set("key 11", undefined);
  equal(recent.get("key 11"), undefined);
});

Deno.test("a game in play is read again after another program has changed the file", async () => {
  using folder = scratch();
  await using site = await openSite({ path: folder.path("file") });
  const game = await site.visitor().deal();
  deepEqual((await game.pick(3)).cards("up"), [3]);
  const other = new DatabaseSync(folder.path("file"));
  other.exec(`UPDATE records SET text = replace(text, '"log":[3,', '"log":[7,')`);
  other.close();
  await settled();
  deepEqual((await game.page()).cards("up"), [7]);
});
