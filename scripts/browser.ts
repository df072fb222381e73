// Makes sure that there is a Chromium for the browser tests, so that they are never skipped.
import { findChromium } from "@/tests/support/chromium.ts";

async function succeeds(command: string, ...args: string[]): Promise<boolean> {
  try {
    return (await new Deno.Command(command, { args }).spawn().status).success;
  } catch {
    return false;
  }
}

async function fromDebian(): Promise<boolean> {
  return Deno.uid() === 0 && await succeeds("apt-get", "update", "-qq") &&
    await succeeds("apt-get", "install", "-y", "-qq", "chromium-headless-shell");
}

function fromPlaywright(): Promise<boolean> {
  return succeeds(Deno.execPath(), "run", "-A", "playwright-core", "install", "chromium");
}

if (!findChromium()) {
  console.log("Installing Chromium for the browser tests.");
  if (!await fromDebian()) await fromPlaywright();
}

if (!findChromium()) {
  console.error("No Chromium could be installed. Install one, or set CHROMIUM to its path.");
  Deno.exit(1);
}
