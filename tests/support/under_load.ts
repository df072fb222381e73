import { deepEqual, equal, ok } from "node:assert/strict";
import { readdirSync } from "node:fs";
import { picksOf } from "@/game/log.ts";
import { AuditedPlay } from "./audit.ts";
import { Client } from "./client.ts";
import { task } from "./copies.ts";
import { wordList } from "./samples.ts";
import { scratch } from "./scratch.ts";
import { startServer, UNLIMITED } from "./server.ts";
import { storedGames } from "./stored.ts";

/**
 * Takes a deck down and makes a backup while 24 players play, restores it into an empty database,
 * and checks that every pick which was answered before the backup began is there.
 */
export async function backUpUnderLoad(database: string, empty: string): Promise<string> {
  using backups = scratch();
  await using server = await startServer(database, UNLIMITED);
  const stranger = new Client(server.origin);
  const deck = await stranger.create("/decks", { text: wordList(4) });
  const setup = { mode: "custom", pairs: 4, deck: deck.split("/")[2] };
  await Array.fromAsync({ length: 200 }, () => stranger.create("/games", setup));
  const play = new AuditedPlay(Promise.resolve(server));
  const succeeds = async (location: string, ...args: string[]) => {
    const { code, err } = await task(location, ...args);
    equal(code, 0, err);
  };
  let before = play.answered;
  await play.through(1, async () => {
    await succeeds(database, "takedown", deck);
    before = structuredClone(play.answered);
    await succeeds(database, "backup", backups.path());
  });
  deepEqual(await server.stop(), { code: 0, log: "" });
  await succeeds(empty, "restore", backups.path(readdirSync(backups.path())[0]));
  for (const game of await storedGames(empty, [...before.keys()])) {
    const answered = before.get(game.id)!;
    deepEqual(picksOf(game).slice(0, answered.length), answered);
  }
  const picks = [...before.values()].flat().length;
  ok(picks > 0);
  return `all ${picks} picks that were answered before a backup are in the restored database`;
}
