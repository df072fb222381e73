const LONGEST_MS = 120_000;

/**
 * Runs a module in a process of its own, whose memory all comes back and whose death harms nobody.
 * Returns what it prints for an input, `killed` if it was, or nothing if it cannot be run here.
 */
export async function printedBy(
  module: URL,
  input: Uint8Array,
): Promise<{ text: string } | "killed" | undefined> {
  const child = spawned(module);
  if (!child) return;
  const fed = ReadableStream.from([input]).pipeTo(child.stdin).catch(() => {});
  const [{ success, signal, stdout }] = await Promise.all([child.output(), fed]);
  if (signal) return "killed";
  return success ? { text: new TextDecoder().decode(stdout) } : undefined;
}

function spawned(module: URL): Deno.ChildProcess | undefined {
  try {
    const [args, signal] = [["run", "-A", "--quiet", module.href], AbortSignal.timeout(LONGEST_MS)];
    const pipes = { stdin: "piped", stdout: "piped", stderr: "null" } as const;
    const cwd = new URL(".", module);
    return new Deno.Command(Deno.execPath(), { args, signal, cwd, ...pipes }).spawn();
  } catch {
    return undefined;
  }
}
