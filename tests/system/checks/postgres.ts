// Starts a scratch PostgreSQL, and runs the store's suite and the trials in postgres/ on it.
// With --full, an instance is killed 100 times and the database 10; other arguments name trials.
import { readdirSync } from "node:fs";
import { Cluster } from "@/tests/support/postgres.ts";
import { ROOT } from "@/tests/support/server.ts";

const TRIALS = "tests/system/checks/postgres/";

async function passes(cluster: Cluster, args: string[]): Promise<boolean> {
  const env = { TEST_POSTGRES: cluster.address, FULL: Deno.args.includes("--full") ? "on" : "" };
  const options = { args: ["test", "-A", "--no-check", ...args], env, cwd: ROOT };
  return (await new Deno.Command(Deno.execPath(), options).spawn().status).success;
}

// Each test that is declared for every back end has the back end's name in its own.
function storeSuite(): string[] {
  const files = readdirSync(`${ROOT}tests`, { recursive: true })
    .map((name) => `tests/${name}`)
    .filter((path) => path.endsWith("_test.ts"))
    .filter((path) => /storeTest\(|\(BACKENDS\)/.test(Deno.readTextFileSync(ROOT + path)));
  return ["--filter", "(postgres)", ...files];
}

const named = Deno.args.filter((arg) => arg !== "--full").map((name) => `${name}.ts`);
const trials = (named.length > 0 ? named : readdirSync(ROOT + TRIALS)).map((name) => TRIALS + name);

await using cluster = await Cluster.create();
for (const args of named.length > 0 ? [trials] : [storeSuite(), trials]) {
  if (!await passes(cluster, args)) Deno.exitCode = 1;
}
