import {
  configure,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  type FileEntry,
  Uint8ArrayReader,
  ZipReader,
} from "@zip.js/zip.js";
import { ARCHIVE_LIMITS, CONTENT_LIMITS } from "./limits.ts";
import { allowance, Refused } from "./refusal.ts";

// A chunk unpacks at once, to as much as a thousand times its size.
const CHUNK = 16 * 1024;
const PIECE = 128 * 1024;
configure({ useWebWorkers: false, chunkSize: CHUNK });

/** The files of a ZIP archive, each unpacked only when asked for and never past its stated size. */
export class Zip {
  /** Counts markup against the most that is parsed of one archive. */
  readonly spendMarkup = allowance(CONTENT_LIMITS.markup, "too-much-text");

  private constructor(private readonly entries: Map<string, FileEntry>) {}

  /** Reads an archive's directory, and refuses one that is locked or past the limits. */
  static async open(bytes: Uint8Array): Promise<Zip> {
    const entries = await listed(bytes);
    for (const entry of entries) await checkStatedSize(entry);
    return new Zip(new Map(entries.map((entry) => [key(entry.filename), entry])));
  }

  get paths(): string[] {
    return [...this.entries.keys()];
  }

  has(path: string): boolean {
    return this.entries.has(key(path));
  }

  size(path: string): number {
    return this.entry(path).uncompressedSize;
  }

  /** Hands a file to `write` a piece at a time. */
  stream(path: string, write: (chunk: Uint8Array) => void): Promise<void> {
    return unpack(this.entry(path), write);
  }

  /** A whole file, whose size the caller has checked. */
  async bytes(path: string): Promise<Uint8Array> {
    const bytes = new Uint8Array(this.size(path));
    let length = 0;
    await this.stream(path, (chunk) => {
      bytes.set(chunk, length);
      length += chunk.length;
    });
    return bytes;
  }

  async json(path: string): Promise<unknown> {
    if (this.size(path) > CONTENT_LIMITS.json) throw new Refused("too-much-text");
    return JSON.parse(new TextDecoder().decode(await this.bytes(path)));
  }

  private entry(path: string): FileEntry {
    const entry = this.entries.get(key(path));
    if (!entry) throw new Refused("damaged-file");
    return entry;
  }
}

function key(path: string): string {
  return path.replaceAll("\\", "/").replace(/^\.?\//, "").toLowerCase();
}

async function listed(bytes: Uint8Array): Promise<FileEntry[]> {
  const count = allowance(ARCHIVE_LIMITS.entries, "too-many-entries");
  const spend = allowance(ARCHIVE_LIMITS.unpacked, "archive-too-large");
  // The library expects a slice to be a copy, which a Buffer's is not.
  const plain = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const entries = [];
  for await (const entry of new ZipReader(new Uint8ArrayReader(plain)).getEntriesGenerator()) {
    count(1);
    spend(Math.max(entry.uncompressedSize, entry.compressedSize * 0.9));
    if (entry.encrypted) throw new Refused("locked-file");
    if (!entry.directory) entries.push(entry);
  }
  return entries;
}

// Other damage is left until the entry is needed, so that one bad picture does not refuse the rest.
async function checkStatedSize(entry: FileEntry): Promise<void> {
  if (entry.compressionMethod === 0 || entry.compressedSize < CHUNK) return;
  await unpack(entry, () => {}).catch((error) => {
    if (error instanceof Refused) throw error;
  });
}

async function unpack(entry: FileEntry, write: (chunk: Uint8Array) => void): Promise<void> {
  const spend = allowance(entry.uncompressedSize, "archive-too-large");
  const counted = (piece: Uint8Array) => {
    spend(piece.length);
    write(piece);
  };
  let cause: unknown;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      try {
        inPieces(chunk, counted);
      } catch (error) {
        // The library may report only that the stream has failed.
        throw cause = error;
      }
    },
  });
  await entry.getData(sink, { checkSignature: true }).catch((error) => {
    const lied = error?.message === ERR_INVALID_UNCOMPRESSED_SIZE;
    throw cause ?? (lied ? new Refused("archive-too-large") : error);
  });
}

// Small pieces let the caller check its limits before much has been parsed.
function inPieces(chunk: Uint8Array, write: (piece: Uint8Array) => void): void {
  for (let at = 0; at < chunk.length; at += PIECE) write(chunk.subarray(at, at + PIECE));
}
