import { deepEqual, equal, match, ok, rejects } from "node:assert/strict";
import { Client as PgClient } from "pg";
import { openBackend } from "@/store/backends/open.ts";
import { prepareSchema, STEPS } from "@/store/backends/postgres_schema.ts";
import { Client } from "@/tests/support/client.ts";
import { freePort } from "@/tests/support/nginx.ts";
import { Cluster, PASSWORD, schemaAt, sql, unprivileged } from "@/tests/support/postgres.ts";
import { run } from "@/tests/support/run.ts";
import { spawn, startServer } from "@/tests/support/server.ts";

const CLUSTER = Deno.env.get("TEST_POSTGRES");
const PORT = new URL(CLUSTER).port;
const versionsAt = async (address) =>
  (await sql(address, "TABLE flipside_schema")).map(({ version }) => version);

async function prepare(address, steps) {
  const client = new PgClient(address);
  await client.connect();
  await prepareSchema(client, steps).finally(() => client.end());
}

async function refusalOf(address) {
  const { code, stdout, stderr } = await spawn(["--port", "0", "--db", address]).output();
  const said = new TextDecoder().decode(stderr);
  deepEqual([code, stdout.length], [1, 0]);
  match(said, /^flipside: Cannot use the database .*\n$/);
  ok(!said.includes("sesame"), said);
  return said;
}

Deno.test("instances that start at once create the schema once, and upgrade it once", async () => {
  const address = await schemaAt(CLUSTER);
  const together = (steps) => Promise.all(Array.from({ length: 8 }, () => prepare(address, steps)));
  await together(STEPS);
  deepEqual(await versionsAt(address), [1]);
  await together([...STEPS, "ALTER TABLE flipside_records ADD later int"]);
  deepEqual(await versionsAt(address), [1, 2]);
  match(await refusalOf(address), /newer version of Flipside/);
});

Deno.test("an upgrade that fails half-way leaves the schema as it was", async () => {
  const address = await schemaAt(CLUSTER);
  await prepare(address, STEPS);
  await rejects(prepare(address, [...STEPS, "DROP TABLE flipside_records", "SELECT 1/0"]), /zero/);
  deepEqual([await versionsAt(address), await sql(address, "TABLE flipside_records")], [[1], []]);
});

Deno.test("a wrong address or password gives one clear line, without the password", async () => {
  const mistakes = [
    [CLUSTER.replace(PASSWORD, "shut-sesame"), /password authentication failed/],
    [CLUSTER.replace(`:${PASSWORD}`, ""), /asks for a password/],
    [CLUSTER.replace(PORT, freePort()), /ECONNREFUSED/],
    [CLUSTER.replace(/postgres$/, "nowhere"), /"nowhere" does not exist/],
    [`${CLUSTER}?sslmode=require`, /does not support SSL/],
    [`${CLUSTER}?options=-cdefault_transaction_isolation%3Dserializable`, /not read committed/],
    [`${await schemaAt(CLUSTER)}%20-cdefault_transaction_read_only%3Don`, /read-only/],
  ];
  for (const [address, cause] of mistakes) match(await refusalOf(address), cause);
});

Deno.test("`postgres` alone takes its address from DATABASE_URL or the PG variables", async () => {
  const PG = { PGHOST: "127.0.0.1", PGPORT: PORT, PGUSER: "flipside", PGDATABASE: "postgres" };
  await using byUrl = await startServer("postgres", { env: { DATABASE_URL: CLUSTER } });
  const env = { ...PG, PGPASSWORD: PASSWORD, DATABASE_URL: "", DENO_DEPLOY: "true" };
  await using byParts = await startServer("postgres", { env: { ...env, HOST: "127.0.0.1" } });
  const game = await new Client(byUrl.origin).create("/games");
  for (const path of [game, "/healthz"]) await new Client(byParts.origin).get(path);
  for (const server of [byUrl, byParts]) deepEqual(await server.stop(), { code: 0, log: "" });
});

async function certify(cluster, name, host) {
  const files = ["-keyout", `${name}.key`, "-out", `${name}.crt`, "-subj", `/CN=${name}`];
  const signed = ["-CA", "authority.crt", "-CAkey", "authority.key"];
  const leaf = ["-addext", `subjectAltName=${host}`, "-addext", "basicConstraints=CA:FALSE"];
  const request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", ...files];
  await run([...request, ...host ? [...signed, ...leaf] : []], await unprivileged(cluster.folder));
  return cluster.folder.path(`${name}.crt`);
}

async function usesTls(cluster, query, host = "127.0.0.1") {
  const name = crypto.randomUUID();
  const address = `${cluster.address.replace("127.0.0.1", host)}?application_name=${name}&${query}`;
  const backend = await openBackend(address, Date.now);
  await backend.get(["any"]);
  const [{ ssl }] = await sql(
    cluster.address,
    `SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = '${name}'`,
  );
  await backend.close();
  return ssl;
}

Deno.test("TLS is used and checked as the address asks", async () => {
  await using cluster = await Cluster.create();
  equal(await usesTls(cluster, "sslmode=prefer"), false);
  const [ours, other] = [await certify(cluster, "authority"), await certify(cluster, "stranger")];
  const certificate = await certify(cluster, "server", "DNS:localhost");
  await cluster.stop();
  const key = certificate.replace(/crt$/, "key");
  await cluster.start("ssl=on", `ssl_cert_file=${certificate}`, `ssl_key_file=${key}`);
  equal(await usesTls(cluster, "sslmode=disable"), false);
  for (const query of ["", "sslmode=require", `sslmode=verify-ca&sslrootcert=${ours}`]) {
    equal(await usesTls(cluster, query), true, query);
  }
  equal(await usesTls(cluster, `sslmode=verify-full&sslrootcert=${ours}`, "localhost"), true);
  await rejects(usesTls(cluster, "sslrootcert=system", "localhost"), /cert/i);
  const local = cluster.address.replace("127.0.0.1", "localhost");
  await using trusting = await startServer(local, {
    env: { PGSSLROOTCERT: "system", DENO_CERT: ours },
  });
  equal((await trusting.stop()).log, "");
  await using unverified = await startServer(`${local}?sslmode=require`, {
    env: { PGSSLMODE: "verify-full" },
  });
  match((await unverified.stop()).log, /PGSSLMODE=verify-full has no effect/);
  const unproven = ["full", `ca&sslrootcert=${other}`, `full&sslrootcert=${ours}`];
  for (const how of unproven) {
    await rejects(usesTls(cluster, `sslmode=verify-${how}`), /cert/i, how);
  }
});
