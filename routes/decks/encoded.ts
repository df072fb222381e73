import { MOST_FIELDS, tooManyFields } from "../middleware/form.ts";

const [AMPERSAND, EQUALS, PLUS, PERCENT, SPACE] = new TextEncoder().encode("&=+% ");

const DIGITS = Int8Array.from({ length: 256 }, (_, byte) => {
  return "0123456789abcdef".indexOf(String.fromCharCode(byte).toLowerCase());
});

/** Counts the fields of a URL-encoded body as it arrives, and refuses it at the first too many. */
export function fieldCounter(): (piece: Uint8Array) => void {
  let fields = 1;
  return (piece) => {
    for (let at = -1; (at = piece.indexOf(AMPERSAND, at + 1)) >= 0;) {
      if (++fields > MOST_FIELDS) throw tooManyFields();
    }
  };
}

/**
 * Yields the names and values in a URL-encoded body, which it decodes in place; `URLSearchParams`
 * would keep every player waiting 100 ms for the longest.
 */
export function* fieldsIn(body: Uint8Array): Generator<[name: string, value: Uint8Array]> {
  for (let from = 0, to; from < body.length; from = to + 1) {
    to = endAt(body, AMPERSAND, from);
    const field = body.subarray(from, to);
    const cut = endAt(field, EQUALS, 0);
    const name = new TextDecoder().decode(decoded(field.subarray(0, cut)));
    if (field.length > 0) yield [name, decoded(field.subarray(cut + 1))];
  }
}

function endAt(bytes: Uint8Array, sign: number, from: number): number {
  const at = bytes.indexOf(sign, from);
  return at < 0 ? bytes.length : at;
}

function decoded(bytes: Uint8Array): Uint8Array {
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const isEscape = bytes[at] === PERCENT && DIGITS[bytes[at + 1]] >= 0 &&
      DIGITS[bytes[at + 2]] >= 0;
    if (isEscape) bytes[length++] = DIGITS[bytes[++at]] * 16 + DIGITS[bytes[++at]];
    else bytes[length++] = bytes[at] === PLUS ? SPACE : bytes[at];
  }
  return bytes.subarray(0, length);
}
