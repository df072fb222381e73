import { deepEqual, ok } from "node:assert/strict";
import { systemClock } from "@/host/platform.ts";

Deno.test("the machine's clock waits out seconds and their rest, unless it is cancelled", async () => {
  const [done, began] = [[], performance.now()];
  const after = (time) => systemClock.after(time, () => done.push(time));
  after(30)();
  after(20);
  await new Promise((resolve) => systemClock.after(1200, resolve));
  deepEqual(done, [20]);
  // A timer counts in whole milliseconds.
  ok(performance.now() - began >= 1195);
});
