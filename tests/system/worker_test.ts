import { deepEqual, equal, notEqual, rejects } from "node:assert/strict";
import { WORKER_TIMES, WorkerFailure, WorkerPool } from "@/lib/worker.ts";

const pool = new WorkerPool(new URL("../support/worker.ts", import.meta.url));

Deno.test("a worker answers calls with bytes, and is used again", async () => {
  const first = await pool.run((worker) => worker.pid());
  deepEqual([...await pool.run((worker) => worker.reversed(Uint8Array.of(1, 10, 255)))], [
    255,
    10,
    1,
  ]);
  equal(await pool.run((worker) => worker.pid()), first);
  await rejects(pool.run((worker) => worker.fail()), { name: "RangeError", message: "no" });
});

Deno.test("a worker that dies fails its own task alone", async () => {
  const dying = pool.run((worker) => worker.die());
  const other = pool.run(async (worker) => (await dying.catch(() => {}), worker.pid()));
  await rejects(dying, WorkerFailure);
  notEqual(await other, Deno.pid);
  await rejects(pool.run((worker) => worker.dieInMidAnswer()), WorkerFailure);
});

Deno.test("a task that runs out of time is stopped, and the next one runs", async () => {
  const usual = WORKER_TIMES.taskMs;
  WORKER_TIMES.taskMs = 100;
  await rejects(pool.run((worker) => worker.spin()), WorkerFailure).finally(() =>
    WORKER_TIMES.taskMs = usual
  );
  equal(typeof await pool.run((worker) => worker.pid()), "number");
});
