import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Random } from "@/game/random.ts";

/**
 * What befalls a request: an error page, a hang-up before or after the app has had it, no answer
 * ever, or a wait before it goes on.
 */
export type Fault = "502" | "dropped" | "unanswered" | "swallowed" | Promise<unknown>;

/** Chooses the fault, if any, of a request such as "POST /games". */
export type Mischief = (request: string) => Fault | undefined;

const BAD_GATEWAY = "<html><body><h1>502 Bad Gateway</h1></body></html>";

/** A proxy on loopback that is as slow and as faulty as a test tells it to be. */
export class FaultyProxy {
  /** The ms that it adds to a request, half on the way there and half on the way back. */
  roundTrip = 0;
  /** What it does to every request for which nothing is planned. */
  mischief?: Mischief;
  /** Every request that it has had. */
  readonly requests: string[] = [];
  /** Every fault that it has caused. */
  readonly faults: Fault[] = [];
  readonly #port: number;
  readonly #planned: { pattern: RegExp; fault: Fault }[] = [];
  readonly #streams = new Set<ServerResponse>();
  readonly #silenced = new WeakSet<ServerResponse>();
  readonly #server = createServer((from, to) => this.#serve(from, to).catch(() => to.destroy()));

  private constructor(port: number) {
    this.#port = port;
  }

  /** Starts a proxy in front of a server on loopback. */
  static async before({ port }: { port: number }): Promise<FaultyProxy> {
    const proxy = new FaultyProxy(port);
    await once(proxy.#server.listen(0, "127.0.0.1"), "listening");
    return proxy;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** Plans faults for the next requests that match, one each. */
  plan(pattern: RegExp, ...faults: Fault[]): void {
    this.#planned.push(...faults.map((fault) => ({ pattern, fault })));
  }

  /** Holds the next request that matches, until the function returned is called. */
  hold(pattern: RegExp): () => void {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.plan(pattern, promise);
    return resolve;
  }

  /** Leaves the event streams of the moment open, and passes nothing more along them. */
  silenceStreams(): void {
    for (const stream of this.#streams) this.#silenced.add(stream);
  }

  [Symbol.dispose](): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #serve(from: IncomingMessage, to: ServerResponse): Promise<unknown> {
    const fault = this.#faultOf(`${from.method} ${from.url}`);
    const [body] = await Promise.all([buffer(from), sleep(this.roundTrip / 2), fault]);
    if (fault === "swallowed") return;
    if (fault === "dropped") return to.destroy();
    if (fault === "502") return to.writeHead(502, { "content-type": "text/html" }).end(BAD_GATEWAY);
    const { method, url: path, headers } = from;
    const onward = { host: "127.0.0.1", port: this.#port, method, path, headers, agent: false };
    const [answer] = await once(request(onward).on("error", () => {}).end(body), "response");
    to.on("close", () => answer.destroy());
    if (to.destroyed) return answer.destroy();
    return fault === "unanswered" ? to.destroy() : this.#passBack(answer, to);
  }

  #faultOf(request: string): Fault | undefined {
    const at = this.#planned.findIndex(({ pattern }) => pattern.test(request));
    const fault = at >= 0 ? this.#planned.splice(at, 1)[0].fault : this.mischief?.(request);
    this.requests.push(request);
    if (fault) this.faults.push(fault);
    return fault;
  }

  async #passBack(answer: IncomingMessage, to: ServerResponse): Promise<void> {
    const { connection: _, ...headers } = answer.headers;
    if (headers["content-type"] === "text/event-stream") this.#streams.add(to);
    to.on("close", () => this.#streams.delete(to));
    to.writeHead(answer.statusCode!, headers);
    let sent: Promise<unknown> = Promise.resolve();
    const later = (send: () => void) => {
      const due = Promise.all([sent, sleep(this.roundTrip / 2)]);
      sent = due.then(() => to.destroyed || this.#silenced.has(to) || send());
    };
    for await (const piece of answer) later(() => to.write(piece));
    later(() => to.end());
  }
}

/** Returns mischief that spoils about one request in `oneIn`, by any fault that `random` picks. */
export function atRandom(random: Random, oneIn: number): Mischief {
  return () => {
    if (random(oneIn) > 0) return;
    return (["502", "dropped", "unanswered", "swallowed"] as const)[random(6)] ??
      sleep(random(800));
  };
}
