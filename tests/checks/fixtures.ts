// Writes a SQLite file and KV records that hold every kind of record, into the folder given.
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { gzipSync } from "node:zlib";
import { Client } from "../support/client.ts";
import { pictureForm, wordList } from "../support/samples.ts";
import { scratch } from "../support/scratch.ts";
import { startServer } from "../support/server.ts";

async function populate(database: string): Promise<object> {
  await using server = await startServer(database);
  const [player, device] = [new Client(server.origin), new Client(server.origin)];
  const daily = await player.create("/daily", { name: "Zoë 🐙" });
  await player.finish(daily);
  // Long enough to be spread over several KV values.
  const words = await player.create("/decks", { title: "Words", text: wordList(1500) });
  const pictures = await player.create("/decks", await pictureForm(["red", "blue"]));
  const begun = await player.create("/games", { deck: pictures.split("/")[2], mode: "custom" });
  await player.act(begun, "flips", { card: 0 });
  const room = await player.create("/games", { online: "on", players: 2 });
  await device.create(await player.create("/me/links"));
  const link = await player.create("/me/links");
  await server.stop();
  const cookies = { player: player.cookie, device: device.cookie };
  return { madeAt: Date.now(), cookies, daily, words, pictures, begun, room, link };
}

async function kvRecords(path: string): Promise<string> {
  using kv = await Deno.openKv(path);
  const records = await Array.fromAsync(kv.list({ prefix: [] }), ({ key, value }) => [key, value]);
  return JSON.stringify(records, (_, value) => {
    return value instanceof Uint8Array ? { base64: value.toBase64() } : value;
  });
}

function sqliteFile(path: string): Uint8Array {
  const database = new DatabaseSync(path);
  database.exec("VACUUM");
  database.close();
  return Deno.readFileSync(path);
}

const [target] = Deno.args;
if (!target) throw new Error("Name the folder to write, such as tests/fixtures/format-2.");
using folder = scratch();
const { sqlite, kv } = folder.databases;
const contents = { sqlite: await populate(sqlite), kv: await populate(kv) };
const save = (name: string, bytes: Uint8Array) => Deno.writeFileSync(join(target, name), bytes);
Deno.mkdirSync(target, { recursive: true });
save("games.sqlite.gz", gzipSync(sqliteFile(sqlite)));
save("kv.json.gz", gzipSync(await kvRecords(kv.slice("kv:".length))));
save("contents.json", Buffer.from(`${JSON.stringify(contents, null, 2)}\n`));
