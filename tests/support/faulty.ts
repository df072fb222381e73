import { browserTest } from "./browser.ts";
import { FaultyProxy } from "./proxy.ts";

/** The round trip of a slow link, in ms. */
export const SLOW = 300;

/** Declares a browser test whose tabs reach the site through a faulty proxy. */
export function faultyTest(name, test, options) {
  browserTest(name, async (open, site) => {
    using proxy = await FaultyProxy.before(site);
    await test((options) => open({ baseURL: proxy.origin, ...options }), proxy, site);
  }, options);
}

/** Waits until something holds, for 15 seconds at most. */
export async function until(holds) {
  for (let tries = 0; !await holds(); tries++) {
    if (tries === 300) throw new Error(`Never came true: ${holds}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
