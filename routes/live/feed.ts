import type { Game } from "../../game/game.ts";
import { stampOf, tableAt } from "../../game/table.ts";
import { dueAt } from "../../game/tick.ts";
import { GAMES } from "../../store/kinds.ts";
import type { World } from "../world.ts";

/** A game at one moment, with the events already drawn for it, by who they are for. */
export interface News {
  game: Game;
  now: number;
  stamp: number;
  drawn: Map<string, Uint8Array>;
}

/** An open event stream. */
export interface Reader {
  address: string;
  tell(news: News): void;
  keepAlive(): void;
  close(): void;
}

/** Follows one game with one watch, and tells its readers whenever it looks different. */
export class Feed {
  readonly readers = new Set<Reader>();
  readonly #world: World;
  readonly #id: string;
  readonly #unwatch: () => void;
  #cancelTimer?: () => void;
  #reading = false;
  #outdated = false;

  constructor(world: World, id: string) {
    this.#world = world;
    this.#id = id;
    this.#unwatch = world.store.watch(GAMES, [id], () => this.refresh());
  }

  /** Reads the game and tells it, one read at a time so that news never arrives out of order. */
  async refresh(): Promise<void> {
    this.#outdated = true;
    if (this.#reading) return;
    this.#reading = true;
    while (this.#outdated) {
      this.#outdated = false;
      // Readers whose stream is closed connect again, and are then told what is wrong.
      const game = await this.#world.store.read(GAMES, [this.#id]).catch(() => undefined);
      if (game) this.#tell(game);
      else this.readers.forEach((reader) => reader.close());
    }
    this.#reading = false;
  }

  stop(): void {
    this.#unwatch();
    this.#cancelTimer?.();
  }

  #tell(game: Game): void {
    const { clock } = this.#world;
    const now = clock.now();
    const table = tableAt(game, now);
    const dueIn = dueAt(game, table) - now;
    const news: News = { game, now, stamp: stampOf(game, table), drawn: new Map() };
    this.readers.forEach((reader) => this.#tellOne(reader, news));
    this.#cancelTimer?.();
    // A pause or a preview ends without a commit, so no watch would notice.
    const waits = this.readers.size > 0 && dueIn > 0 && dueIn < Infinity;
    this.#cancelTimer = waits ? clock.after(dueIn, () => this.refresh()) : undefined;
  }

  // Nobody awaits a refresh, so an error that escaped it would end the process.
  #tellOne(reader: Reader, news: News): void {
    try {
      reader.tell(news);
    } catch (error) {
      this.#world.log(`An event could not be drawn: ${error}`);
      reader.close();
    }
  }
}
