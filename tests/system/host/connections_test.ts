import { deepEqual, equal, match } from "node:assert/strict";
import { holdRequests } from "@/tests/support/held.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { startServer } from "@/tests/support/server.ts";

for (const backend of ["sqlite", "kv"]) {
  for (const signal of ["SIGINT", "SIGTERM"]) {
    Deno.test(`${signal} ends with 0 although held requests never end (${backend})`, async () => {
      using folder = scratch();
      await using server = await startServer(folder.databases[backend]);
      const held = await holdRequests(server, 10);
      deepEqual(await server.stop(signal), { code: 0, log: "" });
      match(await held.tick.until(), /^HTTP\/1.1 200[^]*data-phase="pause"/);
      held.leave();
    });
  }

  Deno.test(`clients that leave in mid-request put nothing in the log (${backend})`, async () => {
    using folder = scratch();
    await using server = await startServer(folder.databases[backend]);
    const { player, game, leave } = await holdRequests(server, 0.5);
    leave();
    await player.act(game, "ticks");
    const { card } = (await player.act(game, "ticks")).cards.find(({ state }) =>
      state === "hidden"
    );
    equal((await player.act(game, "flips", { card })).phase, "second");
    deepEqual(await server.stop(), { code: 0, log: "" });
  });
}
