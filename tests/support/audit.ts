import { AssertionError, deepEqual, equal } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "./client.ts";
import { type Board, boardIn, Recall } from "./recall.ts";
import { wordList } from "./samples.ts";
import type { Server } from "./server.ts";

const PLAYERS = 24;
const EXERCISERS = [1, 2, 3];
const SETUP = { mode: "custom", pairs: 4, pause: "manual" };
const LONGEST_OUTAGE_MS = 60_000;

interface Takeout {
  learning: { pairs: { misses: number }[] }[];
  results: { game: string }[];
  games: { id: string; log: number[] }[];
}

/** Players who go on through crashes, and at the end compare what is stored with what was answered. */
export class AuditedPlay {
  readonly figures = {
    picks: 0,
    games: 0,
    marks: 0,
    grades: 0,
    resent: 0,
    storedUnanswered: 0,
    refused: 0,
  };
  /** The picks that have been answered so far, by the game's id. */
  readonly answered = new Map<string, number[]>();
  /** The server that the next request goes to, once it has started. */
  server: Promise<Server>;
  /** Whether a 503 is to be expected. */
  databaseMayBeDown = false;
  #ending = false;

  constructor(server: Promise<Server>) {
    this.server = server;
  }

  /** Plays while something does harm a number of times, and fails if a pick, a mark or a grade is lost or doubled. */
  async through(times: number, harm: () => Promise<void>): Promise<void> {
    const players = Array.from({ length: PLAYERS }, () => this.#playAndAudit());
    const exercises = EXERCISERS.flatMap(() => [this.#doHomework(), this.#learn()]);
    const all = [this.#repeat(times, harm), ...players, ...exercises];
    const outcomes = await Promise.allSettled(all.map((one) => one.finally(this.#end)));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  /** Kills the server, which must have logged nothing, and sends the players to a new one. */
  async replaceServer(start: () => Promise<Server>): Promise<void> {
    const stopped = (await this.server).stop("SIGKILL");
    this.server = stopped.then(start);
    equal((await stopped).log, "");
  }

  toString(): string {
    const { picks, resent, storedUnanswered, games, marks, grades } = this.figures;
    return `${picks} answered picks, each stored once; ${resent} sent again, of which ` +
      `${storedUnanswered} had been stored; ${games} finished games, each with one result; ` +
      `${marks} marks and ${grades} graded rounds, each counted once`;
  }

  readonly #end = (): void => void (this.#ending = true);

  async #repeat(times: number, harm: () => Promise<void>): Promise<void> {
    for (let time = 0; time < times && !this.#ending; time++) {
      const { picks } = this.figures;
      while (this.figures.picks === picks && !this.#ending) await sleep(20);
      await sleep(200 + time * 137 % 400);
      await harm();
    }
  }

  // A request that a crash cut off is sent again, as it was.
  async #surely<T>(client: Client, send: (again: boolean) => Promise<T>): Promise<T> {
    const until = performance.now() + LONGEST_OUTAGE_MS;
    for (let again = false;; again = true) {
      const asked = this.server;
      client.origin = (await asked).origin;
      try {
        return await send(again);
      } catch (error) {
        if (error instanceof TypeError && asked !== this.server) continue;
        // A download that has begun can only be cut off.
        const isRefusal = error instanceof AssertionError && error.actual === 503 ||
          /error reading a body/.test(String(error));
        if (!isRefusal || !this.databaseMayBeDown || performance.now() > until) throw error;
        this.figures.refused++;
        await sleep(100);
      }
    }
  }

  #pick(client: Client, game: string, board: Board, card: number): Promise<Board> {
    return this.#surely(client, async (again) => {
      const stored = again && boardIn(await client.get(game)).phase !== board.phase;
      const after = await client.act(game, "flips", { card, turn: board.turn });
      this.figures.picks++;
      this.figures.resent += Number(again);
      this.figures.storedUnanswered += Number(stored);
      return after;
    });
  }

  async #play(client: Client, game: string, choose?: (board: Board) => number): Promise<number[]> {
    const [recall, picks] = [new Recall(), [] as number[]];
    this.answered.set(game.split("/")[2], picks);
    let board = boardIn(await this.#surely(client, () => client.get(game)));
    while (board.phase !== "over") {
      recall.see(board);
      if (board.phase === "pause") {
        board = await this.#surely(client, () => client.act(game, "ticks", { now: "on" }));
      } else {
        const card = choose?.(board) ?? recall.choose(board);
        board = await this.#pick(client, game, board, card);
        picks.push(card);
      }
    }
    return picks;
  }

  async #playOne(client: Client): Promise<[string, number[]]> {
    const game = await this.#surely(client, () => client.create("/games", SETUP));
    return [game.split("/")[2], await this.#play(client, game)];
  }

  async #newDeck(owner: Client): Promise<string> {
    const deck = await this.#surely(owner, () => owner.create("/decks", { text: wordList(4) }));
    return deck.split("/")[2];
  }

  // One miss spoils two of the four pairs.
  async #doHomework(): Promise<void> {
    const [teacher, pupil] = [new Client(""), new Client("")];
    const fields = { deck: await this.#newDeck(teacher), marked: "on", pause: "manual" };
    // With no cookie yet, a request that is sent again would join as a second pupil.
    await this.#newDeck(pupil);
    while (!this.#ending) {
      const set = await this.#surely(teacher, () => teacher.create("/assignments", fields));
      const game = await this.#surely(pupil, () => pupil.create(`${set}/pupils`, { name: "Mia" }));
      await this.#play(pupil, game, missingOnce);
      const results = await this.#surely(teacher, () => teacher.get(`${set}/results.json`));
      const [{ mark, tries }, ...others] = JSON.parse(results).pupils;
      deepEqual([mark, tries, others], [50, 1, []]);
      this.figures.marks++;
    }
  }

  async #learn(): Promise<void> {
    const deck = await this.#newDeck(new Client(""));
    while (!this.#ending) {
      const learner = new Client("");
      const game = await this.#surely(
        learner,
        () => learner.create(`/learn/${deck}`, { pause: "manual" }),
      );
      await this.#play(learner, game, missingOnce);
      const data = await this.#surely(learner, () => learner.get("/me/data.json"));
      const { learning: [{ pairs }] }: Takeout = JSON.parse(data);
      deepEqual(pairs.map(({ misses }) => misses).sort(), [0, 0, 1, 1]);
      this.figures.grades++;
    }
  }

  async #playAndAudit(): Promise<void> {
    const [client, answered] = [new Client(""), new Map<string, number[]>()];
    while (!this.#ending) answered.set(...await this.#playOne(client));
    const data = await this.#surely(client, () => client.get("/me/data.json"));
    const { results, games }: Takeout = JSON.parse(data);
    deepEqual(results.map(({ game }) => game).sort(), [...answered.keys()].sort());
    for (const { id, log } of games) {
      const picks = log.filter((move, at) => at % 2 === 0 && move >= 0);
      deepEqual(picks, answered.get(id) ?? [], `The picks of game ${id} differ.`);
      boardIn(await client.get(`/games/${id}`));
    }
    equal(games.filter(({ id }) => answered.has(id)).length, answered.size);
    this.figures.games += answered.size;
  }
}

/** Chooses on a board whose cards lie face up: wrongly in the first turn, and rightly after it. */
function missingOnce({ cards, turn }: Board): number {
  const [open, up] = [
    cards.filter(({ state }) => state === "open"),
    cards.find(({ state }) => state === "up"),
  ];
  const isPartner = (face = "") => face.toLowerCase() === up?.face?.toLowerCase();
  const isSameSide = (face = "") =>
    (face === face.toLowerCase()) === (up?.face === up?.face?.toLowerCase());
  const second = open.find(({ face }) => !isSameSide(face) && isPartner(face) === turn > 1);
  return (up && second || open[0]).card;
}
