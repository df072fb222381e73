import { type ScriptName, SCRIPTS } from "@/views/scripts.ts";
import type { Publish } from "./publish.ts";

/** Publishes the browser's modules without their comments, each importing the others by hash. */
export async function publishScripts(publish: Publish): Promise<Record<ScriptName, string>> {
  const sources = await Promise.all(SCRIPTS.map((name) => {
    return Deno.readTextFile(new URL(`../../static/scripts/${name}.js`, import.meta.url));
  }));
  const addresses: Record<string, string> = {};
  for (const [index, name] of SCRIPTS.entries()) {
    const text = sources[index]
      .replace(/\/\*\*[^]*?\*\/|^\s*\/\/.*/gm, "")
      .replace(/^\s+/gm, "")
      .replace(/from "\.\/(\w+)\.js"/g, (_, other) => `from "${addresses[other]}"`);
    addresses[name] = publish(`${name}.js`, text);
  }
  return addresses;
}
