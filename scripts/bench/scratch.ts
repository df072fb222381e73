import { statfsSync } from "node:fs";
import { join } from "node:path";
import { BenchError } from "./report.ts";

const TMPFS = 0x01021994;

let folder: string | undefined;
let files = 0;

/** Returns a new path in a temporary folder on disk, which is removed on exit. */
export function scratchFile(extension: string): string {
  folder ??= scratchFolder();
  return join(folder, `${++files}.${extension}`);
}

function scratchFolder(): string {
  const made = Deno.makeTempDirSync({ prefix: "flipside-bench-" });
  addEventListener("unload", () => Deno.removeSync(made, { recursive: true }));
  if (Deno.build.os !== "linux" || statfsSync(made).type !== TMPFS) return made;
  throw new BenchError(
    "The temporary folder is in memory, where a commit costs nothing. " +
      "Set TMPDIR to a folder on a disk, such as /var/tmp.",
  );
}
