import { bundle } from "lightningcss";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import type { Publish } from "./publish.ts";

const STATIC = new URL("../../static/", import.meta.url);

// Lightning CSS keeps a browser's major version in the third byte.
const OLDEST = { safari: 15 << 16, ios_saf: 15 << 16, chrome: 100 << 16, firefox: 100 << 16 };

/** Joins the files that `index.css` imports, lowered for older browsers, and publishes the fonts. */
export function stylesheet(publish: Publish): string {
  const filename = fileURLToPath(new URL("styles/index.css", STATIC));
  const { code } = bundle({ filename, targets: OLDEST, minify: true });
  return new TextDecoder().decode(code).replace(/[./]*\/(fonts\/\w+\.woff2)/g, (_, path) => {
    return publish(basename(path), Deno.readFileSync(new URL(path, STATIC)));
  });
}
