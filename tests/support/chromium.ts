import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell does the same with little more than half of the processor's time.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

const FLAGS = ["--disable-quic", "--disable-gpu"];
const FAKE_MICROPHONE = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"];

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

/** Returns the path of a Chromium: `CHROMIUM`, one that is installed, or Playwright's own. */
export function findChromium() {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return Deno.env.get("CHROMIUM") ||
    [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

/** Starts a headless Chromium that shows its scrollbars, and fails if there is none. */
export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium: run `deno task test`, or set CHROMIUM.");
  return chromium.launch({
    executablePath,
    args: [...FLAGS, ...FAKE_MICROPHONE],
    ignoreDefaultArgs: ["--hide-scrollbars"],
  });
}
