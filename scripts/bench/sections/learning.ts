import { equal } from "node:assert/strict";
import { LEARNING_LIMITS } from "@/features/learning/learning.ts";
import { Picker } from "@/scripts/bench/lessons.ts";
import { ms, ratio, type Row, verdict } from "@/scripts/bench/report.ts";
import { alternate, timed } from "@/scripts/bench/rounds.ts";
import { Client } from "@/tests/support/client.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { type Server, startServer, UNLIMITED } from "@/tests/support/server.ts";

const ROUNDS = 21;

/** Measures how the time to deal a learning round grows with the pairs that are in progress. */
export async function learning(): Promise<Row[]> {
  using folder = scratch();
  await using server = await startServer(folder.databases.sqlite, UNLIMITED);
  const { many, few } = await alternate(ROUNDS, {
    many: await inProgress(server, 5000),
    few: await inProgress(server, 500),
  });
  return [[
    "A round from 5,000 pairs in progress against 500",
    ratio(many.time, few.time, ms) + verdict(many.time <= 10 * few.time, "10×"),
  ]];
}

// Meets so many pairs, and returns the function that times the deal of a round of further ones.
async function inProgress(
  { origin }: Server,
  pairs: number,
): Promise<() => Promise<{ time: number }>> {
  const learner = new Client(origin);
  // The sides differ only in case, so that a `Picker` can match them at sight.
  const text = Array.from({ length: pairs }, (_, pair) => `word${pair}\tWORD${pair}`).join("\n");
  const path = (await learner.create("/decks", { text })).replace("decks", "learn");
  const deal = () => learner.create(path, { more: "on", pause: 0.2 });
  const picker = await Picker.at(learner, await deal(), deal);
  const met = Math.floor((pairs - 1) / LEARNING_LIMITS.round) * LEARNING_LIMITS.round;
  for (let card = 0; card < 2 * met; card++) await picker.pick();
  equal((await learner.get(path)).match(/data-learning="(\d+)"/)?.[1], `${met}`);
  return async () => {
    let game = "";
    const time = await timed(async () => game = await deal());
    await learner.act(game, "resignation", {});
    return { time };
  };
}
