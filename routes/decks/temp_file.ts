import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";

const HELD_IN_MEMORY = 64 * 1024;
const READ_AT_ONCE = 512 * 1024;

/** The temporary folder cannot be written, as when it is full. */
export class TempFileFailure extends Error {}

/** Bytes that arrive piece by piece. Past 64 KiB they go to disk, so a slow sender holds no memory. */
export class TempFile implements Disposable {
  size = 0;
  readonly #hash = createHash("sha256");
  #pieces: Uint8Array[] = [];
  #file?: Deno.FsFile;

  async add(piece: Uint8Array): Promise<void> {
    this.size += piece.length;
    this.#hash.update(piece);
    this.#pieces.push(piece);
    if (this.size <= HELD_IN_MEMORY) return;
    try {
      const file = this.#file ??= await unlinkedFile();
      for (const held of this.#pieces.splice(0)) {
        for (let at = 0; at < held.length;) at += await file.write(held.subarray(at));
      }
    } catch (error) {
      throw new TempFileFailure((error as Error).message);
    }
  }

  /** Returns a hash of all the bytes, after which no more can be added. */
  digest(): string {
    return this.#hash.digest("hex");
  }

  /** Reads the bytes back in pieces. */
  async *pieces(): AsyncGenerator<Uint8Array> {
    yield* this.#pieces;
    await this.#file?.seek(0, Deno.SeekMode.Start);
    while (this.#file) {
      const piece = new Uint8Array(READ_AT_ONCE);
      const count = await this.#file.read(piece);
      if (count === null) return;
      yield piece.subarray(0, count);
    }
  }

  /** Loads all the bytes. */
  async bytes(): Promise<Uint8Array> {
    return Buffer.concat(await Array.fromAsync(this.pieces()));
  }

  [Symbol.dispose](): void {
    const file = this.#file;
    // Closing a large file synchronously would block the server while its space is freed.
    file?.truncate().catch(() => {}).finally(() => file.close());
    [this.#file, this.#pieces] = [undefined, []];
  }
}

// The file is unlinked at once, so not even a crash leaves a photo behind.
async function unlinkedFile(): Promise<Deno.FsFile> {
  const path = await Deno.makeTempFile({ prefix: "flipside-upload-" });
  return await Deno.open(path, { read: true, write: true }).finally(() => Deno.remove(path));
}
