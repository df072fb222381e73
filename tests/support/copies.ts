import { openBackend } from "@/store/backends/open.ts";
import { run } from "./run.ts";
import { ROOT } from "./server.ts";

/** Runs one of the host's tasks on a database, and returns its exit code and what it printed. */
export async function task(
  database: string,
  ...args: string[]
): Promise<{ code: number; out: string; err: string }> {
  const env = { FLIPSIDE_DB: database, NO_COLOR: "1", DENO_DEPLOY: "" };
  const options = { args: ["task", "--quiet", ...args], cwd: ROOT, env };
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), options).output();
  return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
}

/** Runs `deno task copy`, and returns what it printed, or throws with its complaint. */
export function copy(...args: string[]): Promise<string> {
  return run([Deno.execPath(), "task", "--quiet", "copy", ...args], { cwd: ROOT });
}

/** Returns the text and expiry of every living record in a small database, by key. */
export async function recordsAt(location: string): Promise<Map<string, [string, number]>> {
  const backend = await openBackend(location, Date.now);
  const entries = await backend.list([], { limit: 1000 });
  await backend.close();
  const living = entries.filter(({ key, expires }) => key[0] !== "probes" && expires > Date.now());
  return new Map(living.map(({ key, text, expires }) => [key.join("/"), [text, expires]]));
}
