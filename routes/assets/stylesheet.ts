import { transform } from "lightningcss";
import { Buffer } from "node:buffer";
import { basename } from "node:path";
import { type SheetName, SHEETS } from "@/views/viewer.ts";
import type { Publish } from "./publish.ts";

const STATIC = new URL("../../static/", import.meta.url);

// Lightning CSS keeps a browser's major version in the third byte.
const OLDEST = { safari: 15 << 16, ios_saf: 15 << 16, chrome: 100 << 16, firefox: 100 << 16 };

/**
 * Bundles `index.css`, or one of the separate sheets, for the oldest supported browsers, and
 * publishes its fonts.
 */
export function stylesheet(publish: Publish, sheet?: SheetName): string {
  const paths = [...read("index.css").matchAll(/^@import "\.\/(.+)";$/gm)].map(([, path]) => path);
  const own = paths.filter((path) => sheetOf(path) === sheet);
  const joined = Buffer.from(own.map(read).join("\n"));
  const { code } = transform({
    filename: "index.css",
    code: joined,
    targets: OLDEST,
    minify: true,
  });
  return new TextDecoder().decode(code).replace(/[./]*\/(fonts\/\w+\.woff2)/g, (_, path) => {
    return publish(basename(path), Deno.readFileSync(new URL(path, STATIC)));
  });
}

/** Publishes the sheets that only some pages load, and returns their addresses. */
export function publishSheets(publish: Publish): Record<SheetName, string> {
  const names = Object.keys(SHEETS) as SheetName[];
  const published = names.map((name) => [name, publish(`${name}.css`, stylesheet(publish, name))]);
  return Object.fromEntries(published);
}

function sheetOf(path: string): string | undefined {
  const holds = (folder: string) => path.startsWith(`pages/${folder}/`);
  return Object.entries(SHEETS).find(([, folders]) => folders.some(holds))?.[0];
}

function read(path: string): string {
  return Deno.readTextFileSync(new URL(`styles/${path}`, STATIC));
}
