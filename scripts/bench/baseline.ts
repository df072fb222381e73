import { run } from "@/tests/support/run.ts";
import type { Scratch } from "@/tests/support/scratch.ts";
import { commandFor, type Launch, ROOT, UNLIMITED } from "@/tests/support/server.ts";

const COMMIT = "77e61859c1e5473c4cb4763eccd9add110597e91";

/** What the tables call the baseline. */
export const BASELINE = `commit ${COMMIT.slice(0, 7)}`;

/** Extracts the commit that the working tree is measured against, and says how to start it. */
export async function extractBaseline(folder: Scratch): Promise<Launch> {
  const archive = folder.path("baseline.tar");
  await run(["git", "archive", "--prefix=baseline/", "-o", archive, COMMIT], { cwd: ROOT });
  await run(["tar", "-xf", archive], { cwd: folder.path() });
  const root = folder.path("baseline");
  return { ...UNLIMITED, command: commandFor({ root }), cwd: root };
}
