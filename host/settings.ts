import project from "@/deno.json" with { type: "json" };
import type { Quotas, Site } from "@/routes/dependencies.ts";
import { isPostgres, shown } from "@/store/backends/location.ts";

/** Which database the server and the host's tasks use. */
export interface DatabaseSettings {
  database: string;
  /** The most connections to PostgreSQL. */
  pool?: number;
  onDeploy: boolean;
}

/** How a host wants the server run. */
export interface Settings extends Site, DatabaseSettings {
  port: number;
  hostname: string;
}

/** A reason for which the server or a task cannot go on, and which a host can act on. */
export class HostError extends Error {}

type Environment = Record<string, string | undefined>;

const FLAGS: Record<string, string> = { "--port": "PORT", "--host": "HOST", "--db": "FLIPSIDE_DB" };

const TLS_FIELDS = ["sslmode", "sslrootcert", "sslcert", "sslkey"];

// Deploy's smallest database allows five: two for each of two instances, and one for a backup.
const POOL_ON_DEPLOY = 2;

const HELP = `Flipside: the card game of Memory, as a web app.

Usage: flipside [--port N] [--host ADDRESS] [--db LOCATION]

  --port N        or PORT         The port. Default: 8000.
  --host ADDRESS  or HOST         Default: 127.0.0.1. Use 0.0.0.0 for the local network.
  --db LOCATION   or FLIPSIDE_DB  A SQLite file, postgres://…, kv:FILE for a Deno KV file, or kv.
                                  postgres alone reads DATABASE_URL or the PG* variables.
                                  Default: flipside.db in your data folder.
  --version, --help

  FLIPSIDE_ORIGIN          The public address, behind a proxy.
  FLIPSIDE_PROXIES         How many proxies add to X-Forwarded-For.
                           Default: 1 with FLIPSIDE_ORIGIN, else 0.
  FLIPSIDE_CONTACT         The host's e-mail or web address, for the Report link.
  FLIPSIDE_LOG=requests    Logs a line of JSON for each request.
  FLIPSIDE_POOL            The most connections to PostgreSQL. Default: 9, or 2 on Deno Deploy.
  FLIPSIDE_PLAYER_MIB      The room for one player's decks. Default: 1024.
  FLIPSIDE_ADDRESS_MIB     What one address may store in a day. Default: 2048.
  FLIPSIDE_SITE_MIB        The room for all that is stored. Default: no limit.
  FLIPSIDE_RATE_LIMIT=off  No rate limits, for benchmarks.`;

/** Turns arguments and the environment into settings, or into a text to print instead. */
export function readCommand(args: string[], env: Environment, os: string): Settings | string {
  if (args.includes("--help") || args.includes("-h")) return HELP;
  if (args.includes("--version")) return `flipside ${project.version}`;
  const given: Environment = { ...env, ...readFlags(args) };
  const setting = (name: string) => given[name]?.trim() || undefined;
  const { onDeploy, ...database } = readDatabase(given, os);
  const origin = readOrigin(setting("FLIPSIDE_ORIGIN"));
  const proxies = setting("FLIPSIDE_PROXIES") ?? (origin && !onDeploy ? "1" : "0");
  const [contact, log] = [setting("FLIPSIDE_CONTACT"), setting("FLIPSIDE_LOG")];
  if (log && log.toLowerCase() !== "requests") {
    throw new HostError(`FLIPSIDE_LOG must be "requests" or empty, not "${log}".`);
  }
  return {
    port: wholeNumber("The port (PORT or --port)", setting("PORT") ?? "8000", 65535),
    hostname: setting("HOST") ?? (onDeploy ? "0.0.0.0" : "127.0.0.1"),
    ...database,
    origin,
    proxies: wholeNumber("FLIPSIDE_PROXIES", proxies, 10),
    rateLimited: setting("FLIPSIDE_RATE_LIMIT")?.toLowerCase() !== "off",
    onDeploy,
    ...readQuotas(setting),
    ...contact && { contact: readContact(contact) },
    ...log && { logsRequests: true },
  };
}

/** Finds the database in the environment. On Deploy the default is the one that is attached. */
export function readDatabase(env: Environment, os: string): DatabaseSettings {
  const setting = (name: string) => env[name]?.trim() || undefined;
  const onDeploy = ["true", "1"].includes(setting("DENO_DEPLOY") ?? "");
  const attached = setting("DATABASE_URL") ? "postgres" : "kv";
  const given = setting("FLIPSIDE_DB") ?? (onDeploy ? attached : defaultDatabase(env, os));
  const pool = setting("FLIPSIDE_POOL") ?? (onDeploy ? String(POOL_ON_DEPLOY) : undefined);
  return {
    database: readLocation(given, env),
    onDeploy,
    ...pool && { pool: wholeNumber("FLIPSIDE_POOL", pool, 1000, 1) },
  };
}

/** Returns a value of `FLIPSIDE_DB`, with `postgres` spelled out from the usual variables. */
export function readLocation(given: string, env: Environment): string {
  if (!isPostgres(given)) return given;
  // The driver reads the other PG* variables by itself, for whatever an address leaves out.
  const address = given.includes(":") ? given : env.DATABASE_URL?.trim() || "postgres://";
  if (!isPostgres(address)) throw new HostError("DATABASE_URL must begin with postgres://.");
  const added = TLS_FIELDS
    .filter((name) => env[`PG${name.toUpperCase()}`] && !address.includes(`${name}=`))
    .map((name) => `${name}=${encodeURIComponent(env[`PG${name.toUpperCase()}`]!)}`);
  return added.reduce((url, field) => url + (url.includes("?") ? "&" : "?") + field, address);
}

function readFlags(args: string[]): Environment {
  const words = args.flatMap((arg) => arg.match(/^(--\w+)=(.*)$/s)?.slice(1) ?? [arg]);
  const flags: Environment = {};
  for (let index = 0; index < words.length; index += 2) {
    const [flag, value] = words.slice(index);
    if (!Object.hasOwn(FLAGS, flag)) {
      throw new HostError(`Unknown option ${shown(flag)}. Try --help.`);
    }
    if (!value || value.startsWith("--")) throw new HostError(`${flag} needs a value.`);
    flags[FLAGS[flag]] = value;
  }
  return flags;
}

function readQuotas(setting: (name: string) => string | undefined): Pick<Site, "quotas"> {
  const quotas: Partial<Quotas> = {};
  for (const whose of ["player", "address", "site"] as const) {
    const name = `FLIPSIDE_${whose.toUpperCase()}_MIB`;
    if (setting(name)) quotas[whose] = wholeNumber(name, setting(name)!, 2 ** 30);
  }
  return Object.keys(quotas).length > 0 ? { quotas } : {};
}

/** Reads a whole number, or says what it must be. */
export function wholeNumber(what: string, text: string, most: number, least: number = 0): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new HostError(`${what} must be a whole number from ${least} to ${most}, not "${text}".`);
}

function readContact(text: string): string {
  const mailbox = text.replace(/^mailto:/i, "");
  if (/^[^\s@:/?<>]+@[^\s@:/?<>]+$/.test(mailbox)) return `mailto:${mailbox}`;
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return url.href;
  throw new HostError(
    `FLIPSIDE_CONTACT must be an e-mail address or begin with https://, not "${text}".`,
  );
}

function readOrigin(text: string | undefined): string | undefined {
  if (text === undefined) return;
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return url.origin;
  throw new HostError(`FLIPSIDE_ORIGIN must look like https://games.example, not "${text}".`);
}

function defaultDatabase(env: Environment, os: string): string {
  const home = env.HOME ?? env.USERPROFILE ?? ".";
  const usual = os === "windows"
    ? env.LOCALAPPDATA ?? home
    : `${home}/${os === "darwin" ? "Library/Application Support" : ".local/share"}`;
  return `${env.XDG_DATA_HOME || usual}/flipside/flipside.db`;
}
