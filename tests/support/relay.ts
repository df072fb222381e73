/** Passes TCP on loopback to a port, and can lose an answer. */
export class Relay implements Disposable {
  readonly #listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  readonly #open = new Set<Deno.Conn>();
  readonly port: number = this.#listener.addr.port;
  /** The next request that matches is passed on, and its connection cut in place of the answer. */
  loseAnswerTo?: RegExp;
  /** Runs after an answer has been withheld, before its connection is cut. */
  meanwhile?: () => Promise<unknown>;
  lost = 0;

  constructor(target: number) {
    (async () => {
      for await (const client of this.#listener) this.#join(client, target).catch(() => {});
    })().catch(() => {});
  }

  /** Ends every connection. */
  cut(): void {
    for (const connection of this.#open) this.#close(connection);
  }

  [Symbol.dispose](): void {
    this.#listener.close();
    this.cut();
  }

  async #join(client: Deno.Conn, port: number): Promise<void> {
    const server = await Deno.connect({ hostname: "127.0.0.1", port });
    this.#open.add(client).add(server);
    let doomed = false;
    const asking = pump(client, server, (text) => {
      if (this.loseAnswerTo?.test(text)) [doomed, this.loseAnswerTo] = [true, undefined];
      return true;
    });
    await Promise.race([asking, pump(server, client, () => !doomed)]);
    if (doomed) await this.#lose();
    [client, server].forEach((connection) => this.#close(connection));
  }

  async #lose(): Promise<void> {
    this.lost++;
    await this.meanwhile?.();
  }

  #close(connection: Deno.Conn): void {
    if (this.#open.delete(connection)) connection.close();
  }
}

async function pump(from: Deno.Conn, to: Deno.Conn, passes: (text: string) => boolean) {
  const buffer = new Uint8Array(65_536);
  for (let count; (count = await from.read(buffer).catch(() => null));) {
    if (!passes(new TextDecoder("latin1").decode(buffer.subarray(0, count)))) return;
    for (let at = 0; at < count;) {
      at += await to.write(buffer.subarray(at, count)).catch(() => count);
    }
  }
}
