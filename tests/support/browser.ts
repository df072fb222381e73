import { deepEqual } from "node:assert/strict";
import { launchChromium } from "./chromium.ts";
import { serveSite } from "./served.ts";
import { Tab } from "./tab.ts";

/** The options of a tab that asks for reduced motion. */
export const STILL = { reducedMotion: "reduce" };

let launched;

Deno.test.afterAll(async () => await (await launched)?.close());

/** Declares a test that can open tabs on a fresh site, and that fails on any error in either. */
export function browserTest(name, test, options) {
  // One browser serves all the tests of a file, so it outlives each.
  Deno.test(name, { sanitizeOps: false, sanitizeResources: false }, async () => {
    const browser = await (launched ??= launchChromium());
    await using site = await serveSite(options);
    const tabs = [];
    const open = async (options) => tabs.at(tabs.push(await Tab.open(browser, site, options)) - 1);
    try {
      await test(open, site);
      deepEqual([...site.logged, ...tabs.flatMap((tab) => tab.errors)], []);
    } finally {
      await Promise.all(tabs.map((tab) => tab.page.context().close()));
    }
  });
}

/** Declares a browser test whose tabs draw no motion, which takes a third of a turn's work. */
export function stillTest(name, test, options) {
  const still = (open) => (options) => open({ ...STILL, ...options });
  browserTest(name, (open, site) => test(still(open), site), options);
}
