import { deepEqual, equal, match } from "node:assert/strict";
import { sweepUnlessClockIsSuspect } from "@/store/sweeper.ts";
import { DAY } from "@/tests/support/fakes.ts";
import { BACKENDS, siteTest } from "@/tests/support/site.ts";

const THINGS = { name: "things", kept: (days) => days * DAY };

/** Stores things that are kept for so many days, and returns a function that sweeps on some day. */
async function sweeperOf({ store, backend, clock, logged }, lifetimes) {
  await store.change((draft) => lifetimes.forEach((days, n) => draft.put(THINGS, [`${n}`], days)));
  const began = clock.now();
  return async (day) => {
    clock.advance(began + day * DAY - clock.now());
    await sweepUnlessClockIsSuspect(store, (line) => logged.push(line));
    return (await backend.list(["things"], { limit: 99 })).length;
  };
}

for (const backend of Object.keys(BACKENDS).filter((name) => name !== "kv")) {
  const test = (name, run) => siteTest(`${name} (${backend})`, (_, site) => run(site), { backend });

  test("an ordinary sweep takes what has expired, and says nothing", async (site) => {
    const leftOn = await sweeperOf(site, [1, 3, 30, 30]);
    deepEqual([await leftOn(0), await leftOn(2), await leftOn(4), site.logged], [4, 3, 2, []]);
  });

  test("a first sweep with the clock 400 days ahead takes nothing, and says so", async (site) => {
    const leftOn = await sweeperOf(site, [30, 365, 365]);
    equal(await leftOn(400), 3);
    match(site.logged[0], /held back .* clock .* 100% of the records/);
    deepEqual([await leftOn(401), await leftOn(0), await leftOn(1)], [3, 3, 3]);
  });

  test("a sweep after a leap of the clock waits a week, however little it would take", async (site) => {
    const leftOn = await sweeperOf(site, [30, 365, 365, 365]);
    deepEqual(await Array.fromAsync([0, 40, 41, 46, 47], leftOn), [4, 4, 4, 4, 3]);
  });

  test("a site that runs once a fortnight is still swept", async (site) => {
    const leftOn = await sweeperOf(site, [10, 20, 365]);
    deepEqual(await Array.fromAsync([0, 14, 28, 42], leftOn), [3, 3, 2, 1]);
  });
}
