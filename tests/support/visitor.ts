import { parse } from "node-html-parser";
import { equal } from "node:assert/strict";
import { Played } from "./played.ts";

/** An answer, read whole, with the documented markup at hand. */
export class Answer {
  #dom;

  constructor(response, text) {
    this.status = response.status;
    this.headers = response.headers;
    this.location = response.headers.get("location");
    this.text = text;
  }

  one = (selector) => (this.#dom ??= parse(this.text)).querySelector(selector);
  all = (selector) => (this.#dom ??= parse(this.text)).querySelectorAll(selector);
  says = (selector) => this.one(selector)?.text.replace(/\s+/g, " ").trim();
  board = (name) => this.one("#board").getAttribute(`data-${name}`);
  card = (card) => this.one(`#board [data-card="${card}"]`);
  state = (card) => this.card(card).getAttribute("data-state");
  cards = (state) => this.all(`#board [data-state=${state}]`).map((c) => +c.attrs["data-card"]);
  scores = () => this.all("#scores [data-seat]").map((seat) => +seat.attrs["data-pairs"]);

  get phase() {
    return this.board("phase");
  }

  get line() {
    return this.says("#status");
  }

  get alert() {
    return this.says("[role=alert]");
  }
}

/** A browser without a script: it keeps cookies, and follows no redirect by itself. */
export class Visitor {
  cookies = new Map();

  constructor(site, headers = {}) {
    this.site = site;
    this.headers = headers;
  }

  /** Sends a request and leaves its body unread. */
  async open(path, init = {}) {
    const cookie = [...this.cookies].map((entry) => entry.join("=")).join("; ");
    const headers = { ...cookie && { cookie }, ...this.headers, ...init.headers };
    const response = await this.site.app.request(path, { ...init, headers });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = line.match(/^(\w+)=([^;]*)/);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  async send(path, init) {
    const response = await this.open(path, init);
    return new Answer(response, await response.text());
  }

  get(path, headers) {
    return this.send(path, { headers });
  }

  post(path, fields = {}, headers) {
    const body = fields instanceof FormData ? fields : new URLSearchParams(fields);
    return this.send(path, { method: "POST", body, headers });
  }

  /** Posts as htmx does. */
  swap(path, fields) {
    return this.post(path, fields, { "hx-request": "true" });
  }

  /** Posts a form that must create something, and returns the path of its page. */
  async create(path, fields) {
    const answer = await this.post(path, fields);
    equal(answer.status, 303, answer.alert);
    return answer.location;
  }

  /** Starts a game, by default a Classic one. */
  async deal(fields, path = "/games") {
    return this.at(await this.create(path, fields));
  }

  /** Takes up a game by its path, whether or not this visitor has a seat in it. */
  async at(path) {
    const id = path.match(/\/games\/(\w+)/)[1];
    return new Played(this, await this.site.stored(id));
  }
}
