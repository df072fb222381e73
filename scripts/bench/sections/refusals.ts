import { equal, match } from "node:assert/strict";
import { ms, type Row } from "@/scripts/bench/report.ts";
import { timed } from "@/scripts/bench/rounds.ts";
import { PAST_LIMITS, post } from "@/tests/support/heavy.ts";
import { SMALL_HEAP, startServer } from "@/tests/support/server.ts";

/** Measures how soon a server with a heap of 128 MiB refuses what is just past each limit. */
export async function refusals(): Promise<Row[]> {
  await using server = await startServer(":memory:", SMALL_HEAP);
  return await Array.fromAsync(Object.entries(PAST_LIMITS), async ([what, [make, named]]) => {
    const body = await make();
    const time = await timed(async () => {
      const { response, alert = "" } = await post(`${server.origin}/decks`, body);
      equal(response.status, 413, `${what}: ${alert}`);
      match(alert, named);
    });
    return [`The 413 for ${what}`, ms(time)] as Row;
  });
}
