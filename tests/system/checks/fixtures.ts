// Writes a database with every kind of record, on each back end, into the folder given.
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { gzipSync } from "node:zlib";
import { Client } from "@/tests/support/client.ts";
import { parts, sound } from "@/tests/support/decks.ts";
import { Cluster, program } from "@/tests/support/postgres.ts";
import { boardIn } from "@/tests/support/recall.ts";
import { run } from "@/tests/support/run.ts";
import { pictureForm, wordList } from "@/tests/support/samples.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { startServer } from "@/tests/support/server.ts";

async function populate(database: string): Promise<object> {
  await using server = await startServer(database);
  const [player, device] = [new Client(server.origin), new Client(server.origin)];
  const daily = await player.create("/daily", { name: "Zoë 🐙" });
  await player.finish(daily);
  // Long enough to be spread over several KV values.
  const words = await player.create("/decks", { title: "Words", text: wordList(1500) });
  const pictures = await player.create("/decks", await pictureForm(["red", "blue"]));
  await player.create(`${pictures}/pairs`, parts({ "front-sound": sound(1), back: "tone" }));
  const begun = await player.create("/games", { deck: pictures.split("/")[2], mode: "custom" });
  await player.act(begun, "flips", { card: 0 });
  const room = await player.create("/games", { online: "on", players: 2 });
  await device.create(await player.create("/me/links"));
  const link = await player.create("/me/links");
  const pupil = new Client(server.origin);
  const later = {
    ...await teach(player, pupil),
    challenge: await travel(player),
    ...await teachForATerm(player, pictures),
    learnt: await learn(player),
    ...await loseADevice(server.origin),
  };
  await player.create(`${begun}/dismissal`);
  await server.stop();
  const cookies = { player: player.cookie, device: device.cookie, pupil: pupil.cookie };
  return { madeAt: Date.now(), cookies, daily, words, pictures, begun, room, link, ...later };
}

async function teach(teacher: Client, pupil: Client): Promise<object> {
  const homework = await teacher.create("/assignments", { deck: "letters", count: 4, pairs: 2 });
  await pupil.finish(await pupil.create(`${homework}/pupils`, { name: "Mia" }));
  const removed = new Client(teacher.origin);
  await removed.create(`${homework}/pupils`, { name: "Leo" });
  const [leo] = (await teacher.get(`${homework}?report`)).match(
    /\/assignments\/\w+\/pupils\/\w+\/deletion/g,
  )!.slice(-1);
  await teacher.create(leo);
  return { homework, replacedKey: await newKey(teacher), key: await newKey(teacher) };
}

async function newKey({ origin, cookie }: Client): Promise<string> {
  const made = await fetch(`${origin}/me/keys`, { method: "POST", headers: { cookie } });
  return (await made.text()).match(/data-key="(.*?)"/)![1];
}

// Mia has a mark and Leo has not begun. Another teacher's assignment copies the pictures.
async function teachForATerm(teacher: Client, pictures: string): Promise<object> {
  const schoolClass = await teacher.create("/classes", {
    title: "7b",
    members: "Mia\t1001\nLeo\t1002",
  });
  const id = schoolClass.split("/")[2];
  const marked = await teacher.create("/assignments", {
    deck: "letters",
    count: 2,
    marked: "on",
    class: id,
    quick: "on",
  });
  await teacher.create("/learn/flags/classes", { class: id });
  const cards = (await teacher.get(`${schoolClass}/cards`)).matchAll(/data-code="(.*?)"/g);
  const [mia, leo] = Array.from(cards, ([, code]) => code);
  const member = new Client(teacher.origin);
  await member.create("/join", { code: mia });
  await matchLetters(member, await member.create(`${marked}/pupils`));
  const copied = await new Client(teacher.origin).create("/assignments", {
    deck: pictures.split("/")[2],
  });
  return { schoolClass, marked, cards: { mia, leo }, copied };
}

async function learn(learner: Client): Promise<string> {
  await matchLetters(learner, await learner.create("/learn/letters"));
  return "/learn/letters";
}

// The round is face up, so each capital is picked with its small letter.
async function matchLetters(player: Client, game: string): Promise<void> {
  const { cards } = boardIn(await player.get(game));
  for (const { card } of cards.toSorted((one, other) => one.face!.localeCompare(other.face!))) {
    await player.act(game, "flips", { card });
  }
}

async function loseADevice(origin: string): Promise<object> {
  const [lost, kept] = [new Client(origin), new Client(origin)];
  const game = await lost.create("/games");
  await kept.create(await lost.create("/me/links"));
  await kept.create("/me/devices/deletion");
  return { signedOut: { game, lost: lost.cookie, kept: kept.cookie } };
}

async function travel(player: Client): Promise<string> {
  const level = await player.create("/journey", { level: 1 });
  await player.finish(level);
  const solo = await player.create("/games", { mode: "custom", pairs: 2 });
  await player.finish(solo);
  return await player.create(`${solo}/challenges`);
}

// Without the schema's name and psql's own commands, a dump loads into any schema by plain SQL.
async function postgresDump({ address }: Cluster): Promise<string> {
  const dump = await run([
    program("pg_dump"),
    "--inserts",
    "--no-owner",
    "--no-privileges",
    address,
  ]);
  return dump.replaceAll("public.", "").replace(/^(\\|SELECT pg_catalog.set_config).*\n?/gm, "");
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
if (!target) throw new Error("Name the folder to write, such as tests/fixtures/format-4.");
using folder = scratch();
const { sqlite, kv } = folder.databases;
await using cluster = await Cluster.create();
const contents = {
  sqlite: await populate(sqlite),
  kv: await populate(kv),
  postgres: await populate(cluster.address),
};
const save = (name: string, bytes: Uint8Array) => Deno.writeFileSync(join(target, name), bytes);
Deno.mkdirSync(target, { recursive: true });
save("games.sqlite.gz", gzipSync(sqliteFile(sqlite)));
save("kv.json.gz", gzipSync(await kvRecords(kv.slice("kv:".length))));
save("postgres.sql.gz", gzipSync(await postgresDump(cluster)));
save("contents.json", Buffer.from(`${JSON.stringify(contents, null, 2)}\n`));
