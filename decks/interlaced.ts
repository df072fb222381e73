import { Buffer } from "node:buffer";
import { crc32, createInflate, deflateSync } from "node:zlib";

const SIGNATURE_BYTES = 8;
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

type Chunk = [type: string, data: Buffer];

/**
 * Returns an interlaced PNG's first pass, every eighth pixel each way, as a PNG of its own. That
 * takes a 64th of the memory, since an interlaced picture can only be decoded whole.
 */
export async function firstPass(png: Uint8Array): Promise<Uint8Array> {
  const chunks = [...chunksOf(Buffer.from(png.buffer, png.byteOffset, png.length))];
  const header = Buffer.from(chunks[0][1]);
  const [width, height] = [0, 4].map((at) => Math.ceil(header.readUInt32BE(at) / 8));
  const rowBytes = 1 + Math.ceil(width * header[8] * CHANNELS[header[9]] / 8);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header[12] = 0;
  const packed = chunks.flatMap(([type, data]) => type === "IDAT" ? [data] : []);
  const rows = deflateSync(await inflated(packed, rowBytes * height), { level: 0 });
  const colours = chunks.filter(([type]) => /PLTE|tRNS|iCCP|sRGB|gAMA|cHRM|eXIf/.test(type));
  const kept: Chunk[] = [["IHDR", header], ...colours, ["IDAT", rows], ["IEND", Buffer.of()]];
  return Buffer.concat([png.subarray(0, SIGNATURE_BYTES), ...kept.map(written)]);
}

function* chunksOf(png: Buffer): Generator<Chunk> {
  for (let at = SIGNATURE_BYTES; at + 12 <= png.length; at += 12 + png.readUInt32BE(at)) {
    const data = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
    yield [png.toString("latin1", at + 4, at + 8), data];
  }
}

async function inflated(packed: Buffer[], length: number): Promise<Buffer> {
  const bytes = Buffer.alloc(length);
  let filled = 0;
  for await (const piece of createInflate().end(Buffer.concat(packed))) {
    filled += piece.copy(bytes, filled);
    if (filled === length) return bytes;
  }
  throw new Error("The picture ends within its first pass.");
}

function written([type, data]: Chunk): Buffer {
  const chunk = Buffer.concat([
    Buffer.alloc(4),
    Buffer.from(type, "latin1"),
    data,
    Buffer.alloc(4),
  ]);
  chunk.writeUInt32BE(data.length, 0);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}
