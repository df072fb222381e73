// Plays on the Deno that Deploy's docs name, with each kind of deck on each back end.
import { deepEqual, equal, match, rejects } from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { Client } from "@/tests/support/client.ts";
import { run } from "@/tests/support/run.ts";
import { pictureForm, wordList } from "@/tests/support/samples.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { commandFor, startServer } from "@/tests/support/server.ts";

const VERSION = "2.5.0";

async function playEachDeck(player: Client): Promise<number[]> {
  const words = await player.create("/decks", { text: wordList(1500) });
  const pictures = await player.create("/decks", await pictureForm(["red", "green", "blue"]));
  const turns = [];
  for (const deck of ["sealife", words.split("/")[2], pictures.split("/")[2]]) {
    const game = await player.create("/games", { mode: "custom", deck, pairs: 3, pause: 0.2 });
    const { outcome, turn } = await player.finish(game);
    equal(outcome, "won");
    for (const path of [`${game}/faces.css`, `${game}/replay`]) await player.get(path);
    turns.push(turn);
  }
  const pages = [
    "/",
    "/me",
    "/me/data.json",
    "/daily",
    `${words}/pairs.csv`,
    `${words}/print`,
    `${words}/deck.zip`,
    `${pictures}/pictures/1`,
  ];
  for (const path of pages) await player.get(path);
  return turns;
}

async function followRoom(player: Client): Promise<void> {
  const room = await player.create("/games", { online: "on", players: 2 });
  const events = (await fetch(`${player.origin}${room}/events`)).body!.getReader();
  match(new TextDecoder().decode((await events.read()).value), /^data: /);
  await events.cancel();
}

async function recoverFromFailedWrite(player: Client, path: string): Promise<void> {
  const file = new DatabaseSync(path);
  file.exec("CREATE TRIGGER no BEFORE INSERT ON records BEGIN SELECT RAISE(ABORT, 'no'); END");
  await rejects(player.get("/healthz"), /503/);
  file.exec("DROP TRIGGER no");
  file.close();
  await player.get("/healthz");
}

using folder = scratch();
const where = ["eval", "console.log(Deno.execPath())"];
const deno = await run(["npx", "-y", `deno@${VERSION}`, ...where], { cwd: folder.path() });
equal(await run([deno, "eval", "console.log(Deno.version.deno)"]), VERSION);
for (const [name, database] of Object.entries(folder.databases)) {
  await using server = await startServer(database, { command: commandFor({ deno }) });
  const player = new Client(server.origin);
  const turns = await playEachDeck(player);
  await followRoom(player);
  if (name === "sqlite") await recoverFromFailedWrite(player, database);
  deepEqual(await server.stop("SIGINT"), { code: 0, log: "" });
  console.log(
    `Deno ${VERSION}, ${name}: won with art, words and pictures in ${turns.join(", ")} turns`,
  );
}
