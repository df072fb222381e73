import { createHash } from "node:crypto";

const HELD_IN_MEMORY = 64 * 1024;

/** Bytes that arrive piece by piece; all but a few lie on disk, so that a slow sender holds no memory. */
export class Spool implements Disposable {
  size = 0;
  readonly #hash = createHash("sha256");
  #pieces: Uint8Array[] = [];
  #file?: Deno.FsFile;

  async add(piece: Uint8Array): Promise<void> {
    this.size += piece.length;
    this.#hash.update(piece);
    this.#pieces.push(piece);
    if (this.size <= HELD_IN_MEMORY) return;
    const file = this.#file ??= await namelessFile();
    for (const held of this.#pieces.splice(0)) {
      for (let at = 0; at < held.length;) at += await file.write(held.subarray(at));
    }
  }

  /** Returns a hash of all the bytes, after which no more can be added. */
  digest(): string {
    return this.#hash.digest("hex");
  }

  /** Loads the bytes into a buffer of their own. */
  async bytes(): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = new Uint8Array(this.size);
    if (this.#file) await readInto(bytes, this.#file);
    else this.#pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
    return bytes;
  }

  [Symbol.dispose](): void {
    const file = this.#file;
    // Closing would free a large file's room on the serving thread.
    file?.truncate().catch(() => {}).finally(() => file.close());
    [this.#file, this.#pieces] = [undefined, []];
  }
}

// A file that has no name goes with its process, so not even a crash leaves a photo behind.
async function namelessFile(): Promise<Deno.FsFile> {
  const path = await Deno.makeTempFile({ prefix: "flipside-upload-" });
  return await Deno.open(path, { read: true, write: true }).finally(() => Deno.remove(path));
}

// A read is made into a second buffer as large as the one asked for, so it goes by pieces.
async function readInto(bytes: Uint8Array, file: Deno.FsFile): Promise<void> {
  await file.seek(0, Deno.SeekMode.Start);
  for (let at = 0; at < bytes.length;) {
    const count = await file.read(bytes.subarray(at, at + 16 * HELD_IN_MEMORY));
    if (count === null) throw new Error("An upload's file is shorter than what was written.");
    at += count;
  }
}
