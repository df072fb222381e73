// Picks every few milliseconds, in a thread where the making of heavy requests cannot delay it.
import { expose } from "comlink";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@/tests/support/client.ts";
import type { Play } from "./plays.ts";
import { timed } from "./rounds.ts";

const PAUSE_MS = 15;

let stopping = false;

const JOBS = { play, stop: () => void (stopping = true) };

/** What the bystander can be asked to do. */
export type BystanderJobs = typeof JOBS;

expose(JOBS);

async function play(origin: string, { game, cookie, picks }: Play): Promise<number[]> {
  const [player, times] = [new Client(origin, cookie), [] as number[]];
  stopping = false;
  for (const card of picks) {
    times.push(await timed(() => player.act(game, "flips", { card })));
    if (stopping) return times;
    await sleep(PAUSE_MS);
  }
  return times;
}
