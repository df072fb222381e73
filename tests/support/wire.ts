const encoder = new TextEncoder();

/** A connection on which a test writes HTTP by hand, to send what no `fetch` would. */
export class Wire {
  received = "";
  connection: Deno.Conn;

  constructor(connection: Deno.Conn) {
    this.connection = connection;
  }

  /** Connects to a server on loopback, and sends a request's head. */
  static async open(
    { port }: { port: number },
    request: string,
    headers: object = {},
  ): Promise<Wire> {
    const wire = new Wire(await Deno.connect({ hostname: "127.0.0.1", port }));
    const lines = Object.entries({ host: `127.0.0.1:${port}`, ...headers });
    await wire.send(
      `${request} HTTP/1.1\r\n${lines.map((l) => `${l.join(": ")}\r\n`).join("")}\r\n`,
    );
    return wire;
  }

  async send(data: string | Uint8Array): Promise<this> {
    const bytes = typeof data === "string" ? encoder.encode(data) : data;
    for (let at = 0; at < bytes.length;) at += await this.connection.write(bytes.subarray(at));
    return this;
  }

  /** Sends one piece of a chunked body. */
  chunk(text: string): Promise<this> {
    return this.send(`${text.length.toString(16)}\r\n${text}\r\n`);
  }

  /** Reads until a pattern has arrived or the server hangs up, and returns all that came. */
  async until(pattern?: RegExp): Promise<string> {
    const buffer = new Uint8Array(65_536);
    while (!pattern?.test(this.received)) {
      const count = await this.connection.read(buffer).catch(() => null);
      if (count === null) break;
      this.received += new TextDecoder().decode(buffer.subarray(0, count));
    }
    return this.received;
  }

  [Symbol.dispose](): void {
    this.connection.close();
  }
}

/** The type of a multipart body whose parts begin with `partHead`. */
export const MULTIPART = { "content-type": "multipart/form-data; boundary=cut" };

/** Returns what precedes a file's bytes in a multipart body. */
export function partHead(name: string): string {
  return `--cut\r\ncontent-disposition: form-data; name="${name}"; filename="a.png"\r\n\r\n`;
}
