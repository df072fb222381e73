import { createApp } from "@/routes/app.ts";
import { loadAssets } from "@/routes/assets.ts";
import { shown } from "@/store/backends/location.ts";
import type { Store } from "@/store/store.ts";
import { SWEEP_EVERY_MS, sweepUnlessClockIsSuspect } from "@/store/sweeper.ts";
import { openDatabase } from "./database.ts";
import { askForDatabase, isLostOnDeploy, isUnattached, overHttps } from "./deploy.ts";
import { secureRandom, systemClock } from "./platform.ts";
import { HostError, type Settings } from "./settings.ts";
import { pathStart } from "./url.ts";

const FIRST_SWEEP_MS = 5000;
const LONGEST_SHUTDOWN_MS = 1000;
const LONGEST_ORIGIN = 280;

const UNATTACHED = "flipside: No database is attached, and without one GAMES WILL BE LOST. " +
  "Attach PostgreSQL or Deno KV to this app, and deploy again.";
const FORGETFUL = "flipside: GAMES WILL BE LOST, because FLIPSIDE_DB names a file. " +
  "Unset it, attach PostgreSQL or Deno KV to this app, and deploy again.";

/** Opens the database, serves the game, and stops cleanly on SIGINT or SIGTERM. */
export async function serve(settings: Settings): Promise<void> {
  const { onDeploy, database } = settings;
  if (onDeploy && await isUnattached(database)) {
    console.error(UNATTACHED);
    return void listen(settings, askForDatabase, "It serves a page that says so");
  }
  const forgetful = onDeploy && isLostOnDeploy(database);
  if (forgetful) console.error(FORGETFUL);
  const [store, assets] = await Promise.all([openDatabase(settings), loadAssets()]);
  const closing = new AbortController();
  const app = createApp({
    store,
    assets,
    site: { ...settings, forgetful },
    clock: systemClock,
    random: secureRandom,
    closing: closing.signal,
    log: (line) => console.error(line),
  });
  // Before the address is printed, since whoever reads it may send a signal at once.
  onStopSignal(() => closing.signal.aborted || shutDown(server, store, closing));
  // Deno passes the peer's address only to a handler that declares a parameter for it.
  const server = listen(settings, (request, info) => {
    if (!hasSoundHost(request)) return new Response("Bad host\n", { status: 400 });
    return app.fetch(onDeploy ? overHttps(request) : request, info);
  }, `Games are kept in ${shown(database)}`);
  sweepRegularly(store, FIRST_SWEEP_MS);
}

// Deno builds the request's URL from the Host header, whatever that holds.
function hasSoundHost({ url }: Request): boolean {
  const pathAt = pathStart(url);
  return pathAt > 0 && pathAt <= LONGEST_ORIGIN && URL.canParse(url.slice(0, pathAt));
}

function onStopSignal(stop: () => void): void {
  Deno.addSignalListener("SIGINT", stop);
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", stop);
}

function listen(
  settings: Settings,
  handler: Deno.ServeHandler<Deno.NetAddr>,
  note: string,
): Deno.HttpServer {
  const { port, hostname } = settings;
  try {
    return Deno.serve(
      { port, hostname, onListen: (at) => announce(settings, note, at.port) },
      handler,
    );
  } catch (error) {
    const cause = error instanceof Deno.errors.AddrInUse
      ? `Port ${port} is taken. Choose another with PORT or --port.`
      : `Cannot listen on ${hostname}:${port}: ${(error as Error).message}.`;
    throw new HostError(cause);
  }
}

function announce({ hostname, onDeploy }: Settings, note: string, port?: number): void {
  // A platform may hand Deno a socket that has no port.
  if (port === undefined) return console.log(`Flipside is ready. ${note}`);
  const everywhere = hostname === "0.0.0.0";
  const local = everywhere ? "127.0.0.1" : hostname.includes(":") ? `[${hostname}]` : hostname;
  console.log(`Flipside is ready at http://${local}:${port}/`);
  for (const { family, address } of everywhere && !onDeploy ? Deno.networkInterfaces() : []) {
    if (family === "IPv4" && address !== local) console.log(`Nearby: http://${address}:${port}/`);
  }
  console.log(note);
}

function sweepRegularly(store: Store, delay: number): void {
  setTimeout(async () => {
    await sweepUnlessClockIsSuspect(store, console.error).catch((error) =>
      console.error(`The sweep failed: ${error.message}`)
    );
    sweepRegularly(store, SWEEP_EVERY_MS);
  }, delay);
}

async function shutDown(
  server: Deno.HttpServer,
  store: Store,
  closing: AbortController,
): Promise<never> {
  closing.abort();
  // A client that never finishes its request must not hold the process.
  const timeout = () => new Promise((resolve) => setTimeout(resolve, LONGEST_SHUTDOWN_MS));
  await Promise.race([server.shutdown(), timeout()]);
  await Promise.race([store.close(), timeout()]);
  Deno.exit(0);
}
