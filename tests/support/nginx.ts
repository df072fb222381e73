import { ok } from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Scratch } from "./scratch.ts";
import { ROOT } from "./server.ts";

const DOCUMENTED_APP = "127.0.0.1:8000";
const SPOOLS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** Returns a port on loopback that nothing is listening on. */
export function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** Starts nginx on loopback, with the `location` block of docs/hosting.md aimed at some apps. */
export async function startNginx(
  folder: Scratch,
  port: number,
  ...appPorts: number[]
): Promise<AsyncDisposable> {
  await Deno.writeTextFile(folder.path("nginx.conf"), configuration(port, appPorts));
  const child = new Deno.Command("nginx", {
    args: ["-p", folder.path(), "-c", "nginx.conf", "-e", "stderr"],
    // Debian keeps it in a folder that only root has on the path.
    env: { PATH: `${Deno.env.get("PATH")}:/usr/sbin` },
  }).spawn();
  await listening(port);
  return {
    async [Symbol.asyncDispose]() {
      child.kill();
      await child.status;
    },
  };
}

function configuration(port: number, appPorts: number[]): string {
  const docs = Deno.readTextFileSync(join(ROOT, "docs", "hosting.md"));
  const location = docs.match(/```nginx\n([^]*?)```/)?.[1];
  ok(location?.includes(DOCUMENTED_APP), `docs/hosting.md has no block for ${DOCUMENTED_APP}.`);
  return `daemon off; master_process off; pid nginx.pid; error_log stderr crit;
    events {}
    http {
      access_log off;
      ${SPOOLS.map((spool) => `${spool}_temp_path ${spool};`).join(" ")}
      upstream flipside { ${appPorts.map((app) => `server 127.0.0.1:${app};`).join(" ")} }
      server {
        add_header X-Upstream $upstream_addr;
        listen 127.0.0.1:${port};
        ${location!.replace(DOCUMENTED_APP, "flipside")}
      }
    }`;
}

/** Waits until something listens on a port on loopback. */
export async function listening(port: number): Promise<void> {
  for (let tries = 0; tries < 100; tries++) {
    const connection = await Deno.connect({ hostname: "127.0.0.1", port }).catch(() => sleep(100));
    if (connection) return connection.close();
  }
  throw new Error(`Nothing listens on port ${port}.`);
}
