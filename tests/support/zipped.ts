import { Buffer } from "node:buffer";
import { crc32, deflateRawSync } from "node:zlib";

/** A file's bytes, in a form that a `File` can be made of. */
export type Bytes = Uint8Array<ArrayBuffer>;

/** An archive's file, whose headers may state another size or that it has a password. */
export type Entry = string | Uint8Array | { data: Uint8Array; size?: number; locked?: boolean };

/** Makes a ZIP archive of files by their paths, without the library that reads it. */
export function zipped(files: Record<string, Entry>): Bytes {
  const [body, directory]: Uint8Array[][] = [[], []];
  let offset = 0;
  for (const [path, entry] of Object.entries(files)) {
    const name = Buffer.from(path);
    const { header, packed } = pack(entry, name.length);
    const local = Buffer.concat([numbers(4, 0x04034b50), header, name, packed]);
    body.push(local);
    directory.push(numbers(4, 0x02014b50), numbers(2, 20), header, numbers(2, 0, 0, 0));
    directory.push(numbers(4, 0, offset), name);
    offset += local.length;
  }
  const listed = Buffer.concat(directory);
  const end = [numbers(2, 0, 0, body.length, body.length), numbers(4, listed.length, offset)];
  return joined([...body, listed, numbers(4, 0x06054b50), ...end, numbers(2, 0)]);
}

/** Whole numbers of `width` bytes each, the least byte first. */
export function numbers(width: number, ...values: number[]): Uint8Array {
  const bytes = Buffer.alloc(width * values.length);
  values.forEach((value, at) => bytes.writeUIntLE(value, at * width, width));
  return bytes;
}

/** Bytes and UTF-8 text, one after another. */
export function joined(parts: (string | Uint8Array)[]): Bytes {
  const bytes = parts.map((part) => typeof part === "string" ? Buffer.from(part) : part);
  return new Uint8Array(Buffer.concat(bytes));
}

function pack(entry: Entry, nameLength: number): { header: Uint8Array; packed: Uint8Array } {
  const isPlain = typeof entry === "string" || entry instanceof Uint8Array;
  const { data, size = data.length, locked } = isPlain ? { data: joined([entry]) } : entry;
  const packed = deflateRawSync(data, { level: 1 });
  const header = joined([
    numbers(2, 20, locked ? 0x801 : 0x800, 8, 0, 33),
    numbers(4, crc32(data), packed.length, size),
    numbers(2, nameLength, 0),
  ]);
  return { header, packed };
}
