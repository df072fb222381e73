// Preloaded into a server, which then logs on SIGUSR2 the bytes that survive garbage collection.
import { setTimeout as sleep } from "node:timers/promises";

declare const gc: () => void;

const COLLECTIONS = 3;

Deno.addSignalListener("SIGUSR2", async () => {
  // What a finalizer lets go of is only freed by a later collection.
  for (let collection = 0; collection < COLLECTIONS; collection++) {
    await sleep(50);
    gc();
  }
  const { heapUsed, external } = Deno.memoryUsage();
  console.error(heapUsed + external);
});
