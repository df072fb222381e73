// A pick with no game in it: the form is read, one row is replaced durably, and a fixed text of a
// board's size goes back with the safety headers. No tuning of the game itself can pass its rate.
import { SAFETY_HEADERS } from "../../../routes/http/answer.ts";
import { openSqliteFile } from "../../../store/backends/sqlite_file.ts";

const [RECORD, BOARD] = ["x".repeat(1000), "x".repeat(5000)];
const READ = ["cookie", "hx-request", "sec-fetch-site", "accept-language", "accept-encoding"];

const database = openSqliteFile(Deno.env.get("FLIPSIDE_DB")!);
const replace = database.prepare("UPDATE records SET expires = ?, text = ? WHERE key = ?");
const waiting: { key: string; done: () => void }[] = [];

function commit(): void {
  database.exec("BEGIN IMMEDIATE");
  for (const { key } of waiting) replace.run(Date.now(), RECORD, key);
  database.exec("COMMIT");
  for (const { done } of waiting.splice(0)) done();
}

Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  onListen: ({ port }) => console.log(`http://127.0.0.1:${port}/`),
}, async (request) => {
  for (const name of READ) request.headers.get(name);
  await request.text();
  const key = `games/${request.url.split("/")[4]}`;
  await new Promise<void>((done) => waiting.push({ key, done }) === 1 && setImmediate(commit));
  return new Response(BOARD, { headers: SAFETY_HEADERS });
});
