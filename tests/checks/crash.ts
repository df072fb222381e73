// Kills a server under load, again and again, and compares what it kept with what it answered.
import { deepEqual, equal, ok } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../support/client.ts";
import { type Board, boardIn, Recall } from "../support/recall.ts";
import { scratch } from "../support/scratch.ts";
import { type Server, startServer, UNLIMITED } from "../support/server.ts";

const KILLS = 20;
const PLAYERS = 24;
const SETUP = { mode: "custom", pairs: 4, pause: "manual" };

interface Run {
  server: Promise<Server>;
  ending: boolean;
  figures: { picks: number; games: number; resent: number; storedUnanswered: number };
}

interface Takeout {
  results: { game: string }[];
  games: { id: string; log: number[] }[];
}

// A request that a kill cut off is sent again, as it was, to the next server.
async function surely<T>(
  run: Run,
  client: Client,
  send: (again: boolean) => Promise<T>,
): Promise<T> {
  for (let again = false;; again = true) {
    const asked = run.server;
    client.origin = (await asked).origin;
    try {
      return await send(again);
    } catch (error) {
      if (!(error instanceof TypeError) || asked === run.server) throw error;
    }
  }
}

function pick(run: Run, client: Client, game: string, board: Board, card: number): Promise<Board> {
  return surely(run, client, async (again) => {
    const stored = again && boardIn(await client.get(game)).phase !== board.phase;
    const after = await client.act(game, "flips", { card, turn: board.turn });
    run.figures.picks++;
    run.figures.resent += Number(again);
    run.figures.storedUnanswered += Number(stored);
    return after;
  });
}

async function playOne(run: Run, client: Client): Promise<[string, number[]]> {
  const game = await surely(run, client, () => client.create("/games", SETUP));
  const [recall, picks] = [new Recall(), [] as number[]];
  let board = boardIn(await surely(run, client, () => client.get(game)));
  while (board.phase !== "over") {
    recall.see(board);
    if (board.phase === "pause") {
      board = await surely(run, client, () => client.act(game, "ticks", { now: "on" }));
    } else {
      const card = recall.choose(board);
      board = await pick(run, client, game, board, card);
      picks.push(card);
    }
  }
  return [game.split("/")[2], picks];
}

async function playAndAudit(run: Run): Promise<void> {
  const [client, answered] = [new Client(""), new Map<string, number[]>()];
  while (!run.ending) answered.set(...await playOne(run, client));
  const { results, games }: Takeout = JSON.parse(await client.get("/me/data.json"));
  deepEqual(results.map(({ game }) => game).sort(), [...answered.keys()].sort());
  for (const { id, log } of games) {
    const picks = log.filter((move, at) => at % 2 === 0 && move >= 0);
    deepEqual(picks, answered.get(id) ?? [], `The picks of game ${id} differ.`);
    boardIn(await client.get(`/games/${id}`));
  }
  equal(games.filter(({ id }) => answered.has(id)).length, answered.size);
  run.figures.games += answered.size;
}

async function killRepeatedly(run: Run, start: () => Promise<Server>): Promise<void> {
  for (let kill = 0; kill < KILLS && !run.ending; kill++) {
    const server = await run.server;
    await sleep(300 + kill * 137 % 400);
    const stopped = server.stop("SIGKILL");
    run.server = stopped.then(start);
    equal((await stopped).log, "");
  }
  run.ending = true;
}

using folder = scratch();
for (const [name, database] of Object.entries(folder.databases)) {
  const start = () => startServer(database, UNLIMITED);
  const figures = { picks: 0, games: 0, resent: 0, storedUnanswered: 0 };
  const run: Run = { server: start(), ending: false, figures };
  const players = Array.from({ length: PLAYERS }, () => playAndAudit(run));
  const outcomes = await Promise.allSettled([killRepeatedly(run, start), ...players]);
  await (await run.server).stop();
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  ok(figures.resent > 0, "No kill met a pick on its way.");
  console.log(
    `${name}: ${KILLS} kills; ${figures.picks} answered picks, each stored once; ` +
      `${figures.resent} sent again, of which ${figures.storedUnanswered} had been stored; ` +
      `${figures.games} finished games, each with one result`,
  );
}
