import { isPostgres } from "@/store/backends/location.ts";
import { pathStart } from "./url.ts";

// Deploy sets this to "warn" or "error", for what the runtime does when no database is attached.
const KV_RULE = "DENO_KV_REQUIRES_DISTRIBUTED_DATABASE";

// It is for the host, as the settings are, and so only in English.
const SETUP_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Attach a database · Flipside</title>
<main style="max-width: 34rem; margin: 3rem auto; padding: 0 1rem; font: 1.1rem/1.6 system-ui">
  <h1>Flipside needs a database</h1>
  <p>Without one, games will be lost, so none can be started yet. If this is your site:</p>
  <ol>
    <li>Open this app at <a href="https://console.deno.com">console.deno.com</a>.</li>
    <li>Under Databases, attach a PostgreSQL or a Deno KV database.</li>
    <li>Deploy again. There is nothing else to set.</li>
  </ol>
</main>
</html>
`;

/** Tells whether Deploy's runtime says that the KV database at a location is not attached. */
export async function isUnattached(location: string): Promise<boolean> {
  const rule = Deno.env.get(KV_RULE);
  if (location !== "kv" || !rule) return false;
  // With "warn" the runtime only logs a line. With "error" it throws, which we can catch.
  Deno.env.set(KV_RULE, "error");
  try {
    (await Deno.openKv()).close();
    return false;
  } catch (error) {
    return (error as Error).message.includes("no KV database");
  } finally {
    Deno.env.set(KV_RULE, rule);
  }
}

/** Answers every request while no database is attached. Its page is a 200, so that a build passes. */
export function askForDatabase({ url, method }: Request): Response {
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  if (url.endsWith("/healthz")) return new Response("No database is attached\n", { status: 503 });
  return new Response(SETUP_PAGE, { status: method === "POST" ? 503 : 200, headers });
}

/** Tells whether a location is on an instance's own disk, which Deploy does not keep. */
export function isLostOnDeploy(location: string): boolean {
  return !isPostgres(location) && !/^kv($|:https?:)/.test(location);
}

/** Returns a request as the browser sent it, since Deploy ends TLS before it reaches the app. */
export function overHttps(request: Request): Request {
  if (request.url.startsWith("https:")) return request;
  const { method, headers, body } = request;
  // HTTP/2 has no Host header, and names the host in the URL alone.
  const host = headers.get("host") ?? new URL(request.url).host;
  const url = URL.parse(`https://${host}${request.url.slice(pathStart(request.url))}`);
  return url ? new Request(url, { method, headers, body }) : request;
}
