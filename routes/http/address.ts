import type { Visit } from "./visit.ts";

/** Returns the address that limits are counted against, trusting only declared proxies. */
export function addressOf({ world, request, context }: Visit): string {
  const { proxies } = world.site;
  const hops = proxies ? request.headers.get("x-forwarded-for")?.split(",") : undefined;
  const address = hops?.at(-Math.min(proxies, hops.length))?.trim().slice(0, 64) ||
    context.env?.remoteAddr?.hostname || "unknown";
  if (!address.includes(":")) return address;
  // Some proxies add the client's port, and a dual-stack socket wraps IPv4 in IPv6.
  return address.match(/\d+\.\d+\.\d+\.\d+/)?.[0] ?? networkOf(address.replace(/^\[|\].*/g, ""));
}

// One IPv6 subscriber owns a whole /64.
function networkOf(address: string): string {
  const [head, tail = []] = address.split("::").map((part) => part ? part.split(":") : []);
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
