import { globSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

const TESTS = join(import.meta.dirname, "..");

const found = (pattern) => globSync(pattern, { cwd: TESTS }).sort();
const isForBrowser = (file) => /^(lanes.)?browser/.test(file);

/**
 * Declares a lane's share of the test files, which are dealt in turn to the lanes of their kind.
 * Deno would otherwise load the app, warm it up and start Chromium afresh for every file.
 */
export async function declareShareOf({ filename }) {
  const lane = join("lanes", basename(filename));
  const ofItsKind = (file) => isForBrowser(file) === isForBrowser(lane);
  const lanes = found("lanes/*.ts").filter(ofItsKind);
  for (const [index, file] of found("**/*_test.ts").filter(ofItsKind).entries()) {
    if (lanes[index % lanes.length] === lane) await import(pathToFileURL(join(TESTS, file)).href);
  }
}
