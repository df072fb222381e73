import { BinaryReader, BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { Buffer } from "node:buffer";

type Fields = Record<number, (Uint8Array | number)[] | undefined>;

interface Stored {
  value: Uint8Array;
  encoding: number;
  versionstamp: Uint8Array;
}

const UNIT_BYTES = { read: 4096, written: 1024 };
const [SET, SUCCESS, CHECK_FAILURE] = [1, 1, 2];

/** A stand-in on loopback for a networked KV, which Deno's real client talks to by KV Connect. */
export class KvServer implements AsyncDisposable {
  readonly #records = new Map<string, Stored>();
  readonly #server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (request) => this.#answer(request),
  );
  readonly location: string = `kv:http://127.0.0.1:${this.#server.addr.port}/`;
  #commits = 0;
  /** How many calls have come, how many units they have read and written, and how many were lost. */
  readonly counts = { calls: 0, read: 0, written: 0, lost: 0 };
  /** Whether each commit is applied, and its first answer then lost. */
  losing = false;
  down = false;
  /** Runs after a commit whose answer is about to be lost. */
  meanwhile?: () => Promise<unknown>;
  readonly #seen = new Set<string>();

  constructor() {
    Deno.env.set("DENO_KV_ACCESS_TOKEN", "for-the-stand-in");
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#server.shutdown();
  }

  async #answer(request: Request): Promise<Response> {
    const [path, body] = [new URL(request.url).pathname, await request.bytes()];
    if (path === "/") return Response.json(metadata());
    this.counts.calls++;
    if (this.down) return new Response("down", { status: 503 });
    if (path.endsWith("snapshot_read")) return new Response(this.#read(fieldsOf(body)));
    if (!path.endsWith("atomic_write")) return new Response("no watches", { status: 400 });
    this.counts.written += Math.ceil(body.length / UNIT_BYTES.written);
    const answer = this.#write(fieldsOf(body));
    if (!this.losing || this.#seen.has(hex(body))) return new Response(answer);
    this.#seen.add(hex(body));
    this.counts.lost++;
    await this.meanwhile?.();
    return new Response("lost", { status: 502 });
  }

  #read(request: Fields): Uint8Array<ArrayBuffer> {
    const ranges = messages(request[1]).map(({ 1: start, 2: end, 3: limit, 4: reverse }) => {
      const [low, high] = [hex(start?.[0]), hex(end?.[0])];
      const keys = [...this.#records.keys()].filter((key) => key >= low && key < high).sort();
      const found = (reverse ? keys.reverse() : keys).slice(0, Number(limit));
      const range = message({ 1: found.map((key) => this.#entry(key)) });
      this.counts.read += Math.max(1, Math.ceil(range.length / UNIT_BYTES.read));
      return range;
    });
    return message({ 1: ranges, 4: [1], 8: [SUCCESS] });
  }

  #entry(key: string): Uint8Array {
    const { value, encoding, versionstamp } = this.#records.get(key)!;
    return message({ 1: [Buffer.from(key, "hex")], 2: [value], 3: [encoding], 4: [versionstamp] });
  }

  #write({ 1: checks, 2: mutations }: Fields): Uint8Array<ArrayBuffer> {
    const holds = ({ 1: key, 2: expected }: Fields) =>
      hex(this.#records.get(hex(key?.[0]))?.versionstamp) === hex(expected?.[0]);
    if (!messages(checks).every(holds)) return message({ 1: [CHECK_FAILURE] });
    const versionstamp = Buffer.from((++this.#commits).toString(16).padStart(20, "0"), "hex");
    for (const { 1: key, 2: content, 3: type } of messages(mutations)) {
      this.#records.delete(hex(key![0]));
      if (Number(type) !== SET) continue;
      const [{ 1: [value] = [], 2: encoding }] = messages(content);
      const stored = { value: value as Uint8Array, encoding: Number(encoding), versionstamp };
      this.#records.set(hex(key![0]), stored);
    }
    return message({ 1: [SUCCESS], 2: [versionstamp] });
  }
}

function metadata(): object {
  const endpoints = [{ url: "/data", consistency: "strong" }];
  const expiresAt = "2999-01-01T00:00:00Z";
  return { version: 3, databaseId: crypto.randomUUID(), endpoints, token: "any", expiresAt };
}

function hex(bytes?: Uint8Array | number): string {
  return bytes instanceof Uint8Array ? bytes.toHex() : "";
}

function messages(fields: Fields[number] = []): Fields[] {
  return fields.map((bytes) => fieldsOf(bytes as Uint8Array));
}

function fieldsOf(bytes: Uint8Array): Fields {
  const [reader, fields] = [new BinaryReader(bytes), {} as Fields];
  while (reader.pos < reader.len) {
    const [number, type] = reader.tag();
    (fields[number] ??= []).push(
      type === WireType.Varint ? Number(reader.int64()) : reader.bytes(),
    );
  }
  return fields;
}

function message(fields: Fields): Uint8Array<ArrayBuffer> {
  const writer = new BinaryWriter();
  for (const [number, values = []] of Object.entries(fields)) {
    for (const value of values) {
      if (typeof value === "number") writer.tag(+number, WireType.Varint).int32(value);
      else writer.tag(+number, WireType.LengthDelimited).bytes(value);
    }
  }
  return writer.finish();
}
