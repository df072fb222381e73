import { pairsIn } from "./stored.ts";

/** A game as one visitor plays it through the routes. */
export class Played {
  constructor(visitor, game) {
    this.visitor = visitor;
    this.id = game.id;
    this.options = game.options;
    this.path = `/games/${game.id}`;
    this.pairs = pairsIn(game);
    this.extra = game.cards.findIndex((card) => card >= game.options.pairs * 2);
  }

  page = (query = "") => this.visitor.get(this.path + query);
  act = (action, fields) => this.visitor.swap(`${this.path}/${action}`, fields);
  pick = (card, fields) => this.act("flips", { card, ...fields });
  tick = (fields) => this.visitor.site.clock.through(this.act("ticks", fields));

  /** Picks two cards, and returns the board in its pause. */
  async show(first, second) {
    await this.pick(first);
    return this.pick(second);
  }

  /** Plays a whole turn, and returns the board after its pause. */
  async turn(first, second) {
    await this.show(first, second);
    return this.tick();
  }

  match = (pair) => this.turn(...this.pairs[pair]);
  miss = (pair = 0) => this.turn(this.pairs[pair][0], this.pairs[pair + 1][0]);

  /** Finds every pair from the one given on. */
  async clear(from = 0) {
    let board;
    for (let pair = from; pair < this.pairs.length; pair++) board = await this.match(pair);
    return board;
  }
}
