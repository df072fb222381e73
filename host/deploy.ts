import { isPostgres } from "@/store/backends/location.ts";
import { pathStart } from "./url.ts";

// Deploy sets this to "warn" or "error", for what the runtime does when no database is assigned.
const KV_RULE = "DENO_KV_REQUIRES_DISTRIBUTED_DATABASE";

/** Tells whether Deploy is known to lose what is kept at a location when an instance stops. */
export async function isLostOnDeploy(location: string): Promise<boolean> {
  if (isPostgres(location)) return false;
  if (location !== "kv") return !/^kv:https?:/.test(location);
  if (Deno.env.get(KV_RULE) !== "warn") return false;
  // By default the runtime only logs a warning. With "error" it throws, which we can catch.
  Deno.env.set(KV_RULE, "error");
  try {
    (await Deno.openKv()).close();
    return false;
  } catch (error) {
    return (error as Error).message.includes("no KV database");
  } finally {
    Deno.env.set(KV_RULE, "warn");
  }
}

/** Returns a request as the browser sent it, since Deploy ends TLS before it reaches the app. */
export function overHttps(request: Request): Request {
  if (request.url.startsWith("https:")) return request;
  const path = request.url.slice(pathStart(request.url));
  const url = URL.parse(`https://${request.headers.get("host") ?? "localhost"}${path}`);
  const { method, headers, body } = request;
  return url ? new Request(url, { method, headers, body }) : request;
}
