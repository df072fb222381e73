import { openBackend } from "@/store/backends/open.ts";
import { run } from "./run.ts";
import { ROOT } from "./server.ts";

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
