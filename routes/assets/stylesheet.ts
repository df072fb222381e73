import { transform } from "lightningcss";
import { Buffer } from "node:buffer";
import { basename } from "node:path";
import type { Publish } from "./publish.ts";

const STATIC = new URL("../../static/", import.meta.url);

// Lightning CSS keeps a browser's major version in the third byte.
const OLDEST = { safari: 15 << 16, ios_saf: 15 << 16, chrome: 100 << 16, firefox: 100 << 16 };

// The folders under `pages/` that have a sheet of their own, which a first game does not wait for.
const APART = ["setup"] as const;

/** Joins the files of `index.css`, or those of a folder apart, lowered, and publishes the fonts. */
export function stylesheet(publish: Publish, folder?: typeof APART[number]): string {
  const paths = [...read("index.css").matchAll(/^@import "\.\/(.+)";$/gm)].map(([, path]) => path);
  const own = paths.filter((path) => {
    return APART.find((apart) => path.startsWith(`pages/${apart}/`)) === folder;
  });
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

function read(path: string): string {
  return Deno.readTextFileSync(new URL(`styles/${path}`, STATIC));
}
