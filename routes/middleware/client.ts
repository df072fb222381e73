import type { Ctx } from "@/routes/env.ts";

/** Returns the network address that a request's limits are counted against. */
export function clientOf(c: Ctx): string {
  const { proxies } = c.get("deps").site;
  return clientAmong(proxies, c.req.header("X-Forwarded-For"), c.env?.remoteAddr?.hostname);
}

/** Picks the client from a chain of forwarded addresses, trusting only the declared proxies. */
export function clientAmong(proxies: number, forwarded?: string, peer?: string): string {
  const hops = proxies ? forwarded?.split(",") : undefined;
  const client = hops?.at(-Math.min(proxies, hops.length))?.trim().slice(0, 64) || peer ||
    "unknown";
  if (!client.includes(":")) return client;
  // Some proxies add the client's port, and a dual-stack socket wraps IPv4 in IPv6.
  return client.match(/\d+\.\d+\.\d+\.\d+/)?.[0] ?? networkOf(client.replace(/^\[|\].*/g, ""));
}

// One IPv6 subscriber owns a whole /64.
function networkOf(client: string): string {
  const [head, tail = []] = client.split("::").map((part) => part ? part.split(":") : []);
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
