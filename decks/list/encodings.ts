import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { Buffer } from "node:buffer";

/** A file as text, and the encoding in which it was read. */
export interface Decoded {
  text: string;
  encoding: string;
}

/** Reads a file in the encoding that jschardet guesses, or else as UTF-8. */
export function decodeByGuess(bytes: Uint8Array): Decoded {
  const file = Buffer.from(bytes);
  // UTF-8 with a mark comes as "UTF-8-SIG", a name that iconv-lite does not know.
  const guess = chardet.detect(file, { maxBytes: file.length + 1, preferSuperset: true }).encoding
    ?.toLowerCase() ?? "";
  const encoding = iconv.encodingExists(guess) ? guess : "utf-8";
  return { text: iconv.decode(file, encoding), encoding };
}

/** Reads a file in an encoding that its owner has named, or gives nothing if there is no such encoding. */
export function decodeAs(bytes: Uint8Array, encoding: string): Decoded | undefined {
  try {
    // The `encoding` field takes WHATWG's labels, by which `latin1`, for one, means Windows-1252.
    return { text: new TextDecoder(encoding).decode(bytes), encoding };
  } catch {
    if (iconv.encodingExists(encoding)) {
      return { text: iconv.decode(Buffer.from(bytes), encoding), encoding };
    }
  }
}
