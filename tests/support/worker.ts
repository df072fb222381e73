// A worker that can fail in each way.
import { serveWorker } from "@/lib/worker.ts";

serveWorker({
  pid: () => Deno.pid,
  reversed: (bytes) => bytes.toReversed(),
  fail() {
    throw new RangeError("no");
  },
  die: () => Deno.kill(Deno.pid, "SIGKILL"),
  dieInMidAnswer() {
    Deno.stdout.writeSync(new TextEncoder().encode("/w9v"));
    Deno.kill(Deno.pid, "SIGKILL");
  },
  spin() {
    for (;;);
  },
});
