import { join } from "node:path";

/** A temporary folder, which is removed with all that it holds. */
export interface Scratch extends Disposable {
  path(...names: string[]): string;
  /** A `FLIPSIDE_DB` inside the folder for each back end, by the back end's name. */
  databases: { sqlite: string; kv: string };
}

/** Makes a temporary folder, by default where the system keeps them. */
export function scratch(dir?: string): Scratch {
  const folder = Deno.makeTempDirSync({ dir, prefix: "flipside-" });
  const path = (...names: string[]) => join(folder, ...names);
  return {
    path,
    databases: { sqlite: path("games.sqlite"), kv: `kv:${path("games.kv")}` },
    [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }),
  };
}
