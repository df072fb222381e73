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

export { until } from "./until.ts";
