import type { MiddlewareHandler } from "hono";
import { createMiddleware } from "hono/factory";
import { secureHeaders } from "hono/secure-headers";
import type { Ctx, Env } from "@/routes/env.ts";
import { Refusal } from "@/routes/refusal.ts";
import { isFrameable } from "./frame.ts";

/** Matches the path of a static file. */
export const STATIC_FILE = /^\/static\/.+\.\w{12}\.\w+$/;

const FOR_EVERY_ANSWER = {
  // Under the default, a form sent over plain HTTP names its origin as "null" and is refused.
  referrerPolicy: "same-origin",
  // Whether a domain is HTTPS for good is for its host to say.
  strictTransportSecurity: false,
  // Browsers ignore the first two over plain HTTP, with a warning; other sites may show a picture.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  crossOriginResourcePolicy: false,
  // The content security policy covers these, or they are for browsers that cannot run the game.
  xFrameOptions: false,
  xDnsPrefetchControl: false,
  xDownloadOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
  removePoweredBy: false,
} as const;

const OWN_SOURCES = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  fontSrc: ["'self'"],
  imgSrc: ["'self'", "data:", "blob:"],
  mediaSrc: ["'self'", "blob:"],
  connectSrc: ["'self'"],
  manifestSrc: ["'self'"],
  formAction: ["'self'"],
  baseUri: ["'none'"],
};

const forPages = secureHeaders({
  ...FOR_EVERY_ANSWER,
  contentSecurityPolicy: { ...OWN_SOURCES, frameAncestors: ["'none'"] },
});

// `frame-ancestors *` would shut out an app with a scheme of its own, such as Moodle's for iOS.
const forFrames = secureHeaders({ ...FOR_EVERY_ANSWER, contentSecurityPolicy: OWN_SOURCES });

// Static files get a minimal policy: they load nothing, and a page's policy is longer than many
// of them.
const forFiles = secureHeaders({
  ...FOR_EVERY_ANSWER,
  contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
});

/** Lets a page load only what this site serves, and lets other sites frame only what is made for that. */
export const safetyHeaders: MiddlewareHandler = async (c, next) => {
  await (STATIC_FILE.test(c.req.path) ? forFiles : isFrameable(c) ? forFrames : forPages)(c, next);
};

/** Keeps an answer out of every cache, unless its handler says how it may be kept. */
export const noStore: MiddlewareHandler = createMiddleware(async (c, next) => {
  await next();
  if (!c.res.headers.has("Cache-Control")) c.res.headers.set("Cache-Control", "no-store");
});

/** Adds `X-Flipside`, by which a page tells the app's responses from a proxy's error pages. */
export const markAsOurs: MiddlewareHandler = createMiddleware(async (c, next) => {
  await next();
  c.res.headers.set("X-Flipside", "1");
});

/** Refuses a post from another site; Hono's `csrf` would refuse scripts too, which name no site. */
export const sameOrigin: MiddlewareHandler<Env> = createMiddleware<Env>((c, next) => {
  if (c.req.method === "POST" && isFromElsewhere(c)) throw new Refusal(403, "problems.crossSite");
  return next();
});

function isFromElsewhere(c: Ctx): boolean {
  const site = c.req.header("Sec-Fetch-Site");
  if (site) return site !== "same-origin" && site !== "none";
  // Over plain HTTP, as on a home network, browsers send only Origin.
  const origin = c.req.header("Origin");
  if (origin === undefined || origin === c.get("viewer").origin) return false;
  return URL.parse(origin)?.host !== new URL(c.req.url).host;
}
