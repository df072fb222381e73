import { fileURLToPath } from "node:url";
import { run } from "@/tests/support/run.ts";
import type { Scratch } from "@/tests/support/scratch.ts";
import { commandFor, type Launch, ROOT, UNLIMITED } from "@/tests/support/server.ts";

/** The commit that `--against=COMMIT` names, with which the working tree is then compared too. */
export const COMMIT: string | undefined = Deno.args.find((arg) => arg.startsWith("--against="))
  ?.split("=")[1];

/** How to start a server that answers every request with two letters. */
export const BARE: Launch = {
  command: [Deno.execPath(), "run", "-A", fileURLToPath(new URL("bare.ts", import.meta.url))],
};

/** Extracts a commit from the git history, and says how to start it. */
export async function extractCommit(commit: string, folder: Scratch): Promise<Launch> {
  const archive = folder.path("baseline.tar");
  await run(["git", "archive", "--prefix=baseline/", "-o", archive, commit], { cwd: ROOT });
  await run(["tar", "-xf", archive], { cwd: folder.path() });
  const root = folder.path("baseline");
  return { ...UNLIMITED, command: commandFor({ root }), cwd: root };
}
