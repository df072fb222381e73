import { equal } from "node:assert/strict";
import { type Board, boardIn, Recall } from "./recall.ts";

/** The fields of a form. */
export type Fields = Record<string, string | number> | FormData;

/** One player who talks to a running server and keeps their cookie. */
export class Client {
  origin: string;
  cookie: string;

  constructor(origin: string, cookie: string = "") {
    this.origin = origin;
    this.cookie = cookie;
  }

  /** Fetches something that must be there. */
  async get(path: string): Promise<string> {
    const response = await fetch(this.origin + path, { headers: { cookie: this.cookie } });
    const text = await response.text();
    equal(response.status, 200, `GET ${path} answered ${response.status}`);
    return text;
  }

  /** Posts a form that must create something, and returns the path of its page. */
  async create(path: string, fields: Fields = {}): Promise<string> {
    const response = await this.#post(path, fields, {});
    await response.bytes();
    equal(response.status, 303, `POST ${path} answered ${response.status}`);
    this.cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? this.cookie;
    return response.headers.get("location")!;
  }

  /** Acts on a game as htmx does, and returns the board. */
  async act(game: string, action: string, fields: Fields = {}): Promise<Board> {
    const response = await this.#post(`${game}/${action}`, fields, { "hx-request": "true" });
    const text = await response.text();
    equal(response.status, 200, `POST ${game}/${action} answered ${response.status}`);
    return boardIn(text);
  }

  /** Plays a game to its end from memory, and returns the last board. */
  async finish(game: string): Promise<Board> {
    const recall = new Recall();
    let board = boardIn(await this.get(game));
    while (board.phase !== "over") {
      recall.see(board);
      board = board.phase === "pause"
        ? await this.act(game, "ticks")
        : await this.act(game, "flips", { card: recall.choose(board), turn: board.turn });
    }
    return board;
  }

  /** Plays every round of an assignment from the board in hand on, and returns the turns taken. */
  async finishRounds(assignment: string, game: string): Promise<number> {
    const { turn } = await this.finish(game);
    const next = await this.create(`${assignment}/rounds`);
    return turn + (next === assignment ? 0 : await this.finishRounds(assignment, next));
  }

  #post(path: string, fields: Fields, headers: Record<string, string>): Promise<Response> {
    const body = fields instanceof FormData
      ? fields
      : new URLSearchParams(fields as Record<string, string>);
    const init = { method: "POST", body, headers: { ...headers, cookie: this.cookie } };
    return fetch(this.origin + path, { ...init, redirect: "manual" });
  }
}
