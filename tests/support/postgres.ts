import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./nginx.ts";
import { run } from "./run.ts";
import { type Scratch, scratch } from "./scratch.ts";

const DEBIAN = "/usr/lib/postgresql";

/** The password of every scratch cluster's user. */
export const PASSWORD = "open-sesame";

/** A PostgreSQL server of a test's own, on a free port on loopback. */
export class Cluster implements AsyncDisposable {
  readonly port: number = freePort();
  readonly address: string = `postgres://flipside:${PASSWORD}@127.0.0.1:${this.port}/postgres`;
  readonly folder: Scratch = reachableScratch();
  #server?: Deno.ChildProcess;

  /** Makes a cluster in a scratch folder, and starts it. */
  static async create(): Promise<Cluster> {
    const cluster = new Cluster();
    const { path } = cluster.folder;
    const user = await unprivileged(cluster.folder);
    await Deno.writeTextFile(path("password"), PASSWORD, { mode: 0o644 });
    const access = ["-U", "flipside", "-A", "scram-sha-256", "--pwfile", path("password")];
    await run([program("initdb"), ...access, "-E", "UTF8", "--locale=C", "-N", "data"], user);
    // `Deno.exit` disposes of nothing.
    addEventListener("unload", () => cluster.#server?.kill("SIGQUIT"));
    await cluster.start();
    return cluster;
  }

  /** Starts the server with some settings, and waits until it has recovered. */
  async start(...settings: string[]): Promise<void> {
    const all = ["listen_addresses=127.0.0.1", "unix_socket_directories=", ...settings];
    const args = ["-D", "data", "-p", String(this.port), ...all.flatMap((one) => ["-c", one])];
    const options = { args, stderr: "null", ...await unprivileged(this.folder) } as const;
    const ready = [program("pg_isready"), "-h", "127.0.0.1", "-p", String(this.port)];
    for (let tries = 0; tries < 600; tries++) {
      // A server refuses to start while a killed one's processes are still going.
      this.#server ??= this.#spawn(options);
      if (await run(ready).catch(() => sleep(100))) return;
    }
    throw new Error("PostgreSQL did not start.");
  }

  /** Kills the server and each of its processes, with no time to write anything. */
  async kill(): Promise<void> {
    const server = this.#server!;
    server.kill("SIGSTOP");
    const children = await run(["ps", "-o", "pid=", "--ppid", String(server.pid)]);
    await run(["kill", "-KILL", ...children.split(/\s+/), String(server.pid)]);
    await server.status;
  }

  async stop(): Promise<void> {
    this.#server?.kill("SIGINT");
    await this.#server?.status;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop();
    this.folder[Symbol.dispose]();
  }

  #spawn(options: Deno.CommandOptions): Deno.ChildProcess {
    const server = new Deno.Command(program("postgres"), options).spawn();
    server.status.then(() => this.#server = undefined);
    return server;
  }
}

/** Runs SQL at an address, and returns the rows. */
export async function sql(address: string, text: string): Promise<Record<string, unknown>[]> {
  const { Client } = await import("pg");
  const client = new Client(address);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** Returns the address of a schema, which is new and empty unless its name was used before. */
export async function schemaAt(
  address: string,
  name: string = crypto.randomUUID(),
): Promise<string> {
  const schema = `s${name.replace(/\W/g, "").toLowerCase().slice(-40)}`;
  await sql(address, `CREATE SCHEMA IF NOT EXISTS ${schema}`);
  return `${address}?options=-csearch_path%3D${schema}`;
}

/** Makes a temporary folder that a server can reach, though root has started it as another user. */
export function reachableScratch(): Scratch {
  const isOpen = (path: string): boolean =>
    path === dirname(path) || (Deno.statSync(path).mode! & 1) === 1 && isOpen(dirname(path));
  return scratch(Deno.uid() !== 0 || isOpen(tmpdir()) ? undefined : "/var/tmp");
}

/** Returns how to run a server in a folder; neither PostgreSQL nor PgBouncer will run as root. */
export async function unprivileged(folder: Scratch): Promise<Deno.CommandOptions> {
  if (Deno.uid() !== 0) return { cwd: folder.path() };
  const id = async (flag: string) => Number(await run(["id", flag, "nobody"]));
  const [uid, gid] = [await id("-u"), await id("-g")];
  await Deno.chown(folder.path(), uid, gid);
  return { cwd: folder.path(), uid, gid };
}

/** Finds one of PostgreSQL's programs, which Debian keeps off the path, in a folder for each version. */
export function program(name: string): string {
  try {
    return `${DEBIAN}/${Math.max(...readdirSync(DEBIAN).map(Number))}/bin/${name}`;
  } catch {
    return name;
  }
}
