import { BenchError } from "../report.ts";

const PATIENCE_MS = 20_000;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A game's event stream on a raw TCP connection, which only notes when each board arrives. */
export class Screen {
  readonly #connection: Deno.TcpConn;
  #arrived?: (time: number) => void;

  constructor(connection: Deno.TcpConn) {
    this.#connection = connection;
    // Closing ends the read with an error, and a stream that breaks shows as a missing board.
    this.#read().catch(() => {});
  }

  /** Opens a player's stream and waits for its first board. */
  static async open(origin: string, game: string, secret: string): Promise<Screen> {
    const { hostname, port, host } = new URL(origin);
    const connection = await Deno.connect({ hostname, port: Number(port) });
    const screen = new Screen(connection);
    const request = `GET /games/${game}/events HTTP/1.1\r\nHost: ${host}\r\n` +
      `Accept: text/event-stream\r\nCookie: player=${secret}\r\n\r\n`;
    await Promise.all([screen.nextBoard(), connection.write(encoder.encode(request))]);
    return screen;
  }

  /** Returns the moment at which the last byte of the next board is read. */
  nextBoard(): Promise<number> {
    const { promise, resolve, reject } = Promise.withResolvers<number>();
    const giveUp = () => reject(new BenchError("A board never reached an event stream."));
    const timer = setTimeout(giveUp, PATIENCE_MS);
    this.#arrived = resolve;
    return promise.finally(() => clearTimeout(timer));
  }

  close(): void {
    this.#connection.close();
  }

  async #read(): Promise<void> {
    const buffer = new Uint8Array(16 * 1024);
    let unread = "";
    for (let size; (size = await this.#connection.read(buffer)) !== null;) {
      const events = (unread + decoder.decode(buffer.subarray(0, size))).split("\n\n");
      unread = events.pop()!;
      if (events.some((event) => event.includes('id="board"'))) this.#arrived?.(performance.now());
    }
  }
}
