import { deepEqual, doesNotMatch } from "node:assert/strict";
import { readdirSync } from "node:fs";
import { stylesheet } from "@/routes/assets/stylesheet.ts";

const STYLES = new URL("../../../static/styles/", import.meta.url);

const read = (path) => Deno.readTextFileSync(new URL(path, STYLES));
const files = readdirSync(STYLES, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".css") && path !== "index.css");

function takesSides([, property, value]) {
  if (/\b(left|right)\b/.test(`${property} ${value}`)) return true;
  // The second and fourth values of these shorthands are the right and the left.
  const [, right, , left = right] = value.replace(/\((?:[^()]|\([^()]*\))*\)/g, "").split(/\s+/);
  return /^(margin|padding|inset)$/.test(property) && left !== right;
}

Deno.test("index.css imports every style file exactly once", () => {
  const imported = [...read("index.css").matchAll(/^@import "\.\/(.+)";$/gm)];
  deepEqual(imported.map(([, path]) => path).toSorted(), files.toSorted());
});

Deno.test("the served stylesheet has no import or comment left in it", () => {
  doesNotMatch(stylesheet((name) => name), /@import|\/\*/);
});

Deno.test("no style names left or right, which a right-to-left language would swap", () => {
  const physical = files.flatMap((path) =>
    [...read(path).matchAll(/^ *([\w-]+): ([^;{]+);/gm)]
      .filter(takesSides)
      .map(([declaration]) => `${path}: ${declaration.trim()}`)
  );
  deepEqual(physical, []);
});
