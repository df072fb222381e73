import { Refused } from "./refusal.ts";

/** The strings and inner messages that a Protocol Buffers message holds under one field number. */
export function* protobufField(message: Uint8Array, field: number): Generator<Uint8Array> {
  let at = 0;
  const varint = () => {
    for (let value = 0, scale = 1; at < message.length && scale < 2 ** 70; scale *= 128) {
      value += (message[at] & 127) * scale;
      if (message[at++] < 128) return value;
    }
    throw new Refused("damaged-file");
  };
  while (at < message.length) {
    const tag = varint();
    const number = [0, 2].includes(tag % 8) ? varint() : 0;
    const length = [0, 8, number, NaN, NaN, 4][tag % 8];
    if (!(at + length <= message.length)) throw new Refused("damaged-file");
    if (tag === field * 8 + 2) yield message.subarray(at, at + length);
    at += length;
  }
}

/** The first string under a field number, or `""`. */
export function protobufText(message: Uint8Array, field: number): string {
  const [first] = protobufField(message, field);
  return new TextDecoder().decode(first);
}
