import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";

/** The strings and inner messages that a Protocol Buffers message holds under one field number. */
export function* protobufField(message: Uint8Array, field: number): Generator<Uint8Array> {
  const reader = new BinaryReader(message);
  while (reader.pos < reader.len) {
    const [number, type] = reader.tag();
    if (number === field && type === WireType.LengthDelimited) yield reader.bytes();
    else reader.skip(type, number);
  }
}

/** The first string under a field number, or `""`. */
export function protobufText(message: Uint8Array, field: number): string {
  const [first] = protobufField(message, field);
  return new TextDecoder().decode(first);
}
