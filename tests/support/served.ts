import { secureRandom, systemClock } from "@/host/platform.ts";
import { openSite } from "./site.ts";

/** Serves the app on loopback with the real clock; `delay` is added to every request. */
export async function serveSite({ port = 0, delay = 0, ...options } = {}) {
  const random = options.seed ? undefined : secureRandom;
  const site = await openSite({ clock: systemClock, random, ...options });
  const server = Deno.serve(
    { port, hostname: "127.0.0.1", onListen() {} },
    async (request, info) => {
      if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
      return site.app.fetch(request, info);
    },
  );
  return {
    ...site,
    port: server.addr.port,
    origin: `http://127.0.0.1:${server.addr.port}`,
    async [Symbol.asyncDispose]() {
      if (site.closing.signal.aborted) return;
      site.closing.abort();
      await server.shutdown();
      await site[Symbol.asyncDispose]();
    },
  };
}
