import { Client } from "@/tests/support/client.ts";
import { type Board, boardIn } from "@/tests/support/recall.ts";
import type { Server } from "@/tests/support/server.ts";
import { timed } from "./rounds.ts";

/** Cards that a script can match at sight, with no wait between turns. */
export const RULES = { deck: "letters", faces: "up", quick: "on", pause: 0.2 };

/** A live assignment that has started. */
export interface Lesson {
  path: string;
  teacher: Client;
  pupils: Picker[];
}

/** A player who finds a pair with every two picks, from one game to the next. */
export class Picker {
  #cards: number[] = [];

  private constructor(
    private readonly client: Client,
    private game: string,
    private readonly nextGame: () => Promise<string>,
  ) {}

  /** Takes up a game that has started. */
  static async at(client: Client, game: string, nextGame: () => Promise<string>): Promise<Picker> {
    return await new Picker(client, game, nextGame).#read();
  }

  /** Picks the next card, and returns how many ms that took. */
  async pick(): Promise<number> {
    if (this.#cards.length === 0) {
      this.game = await this.nextGame();
      await this.#read();
    }
    return await timed(() => this.client.act(this.game, "flips", { card: this.#cards.shift()! }));
  }

  async #read(): Promise<this> {
    this.#cards = inPairs(boardIn(await this.client.get(this.game)));
    return this;
  }
}

/** Sets a live assignment, has some pupils join all at once, and starts it. */
export async function openLesson({ origin }: Server, size: number): Promise<Lesson> {
  const teacher = new Client(origin);
  const path = await teacher.create("/assignments", { ...RULES, live: "on" });
  const clients = Array.from({ length: size }, () => new Client(origin));
  const boards = await Promise.all(
    clients.map((client, at) => client.create(`${path}/pupils`, { name: `Pupil ${at}` })),
  );
  await teacher.create(`${path}/start`);
  const pupils = clients.map((client, at) =>
    Picker.at(client, boards[at], () => client.create(`${path}/rounds`))
  );
  return { path, teacher, pupils: await Promise.all(pupils) };
}

function inPairs({ cards }: Board): number[] {
  return [...Map.groupBy(cards, ({ face }) => face?.toLowerCase()).values()].flat().map((
    { card },
  ) => card);
}
