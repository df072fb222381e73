import type { Random } from "@/game/random.ts";
import { type Bytes, joined } from "./zipped.ts";

const NUMBERS = ["0", "-1", "1.5", "1e308", "999999999", "NaN", "", "null", "[]", "__proto__"];

/** A file with one to three faults: a cut, a gap, a repeat, or wrong bytes or numbers. */
export function damaged(file: Uint8Array, random: Random): Bytes {
  let bytes = joined([file]);
  for (let faults = 1 + random(3); faults > 0; faults--) bytes = withFault(bytes, random);
  return bytes;
}

/** An archive's parts with one of them damaged. */
export function withDamagedPart(
  parts: Record<string, string | Uint8Array>,
  random: Random,
): Record<string, Uint8Array> {
  const chosen = random(Object.keys(parts).length);
  return Object.fromEntries(
    Object.entries(parts).map(([path, part], at) => {
      return [path, at === chosen ? damaged(joined([part]), random) : joined([part])];
    }),
  );
}

function withFault(bytes: Bytes, random: Random): Bytes {
  const [at, length] = [random(bytes.length + 1), 1 + random(40)];
  const around = (middle: string | Uint8Array, end: number) =>
    joined([bytes.subarray(0, at), middle, bytes.subarray(end)]);
  const faults = [
    () => bytes.slice(0, at),
    () => around("", at + length),
    () => around(bytes.subarray(at, at + length), at),
    () => around(Uint8Array.of(random(256)), at + 1),
    () => around(new Uint8Array(4).fill(random(2) * 255), at + 4),
    () => withWrongNumber(bytes, random),
  ];
  return faults[random(faults.length)]();
}

function withWrongNumber(bytes: Bytes, random: Random): Bytes {
  const found = [...new TextDecoder("latin1").decode(bytes).matchAll(/(?<=[">:])\d+/g)];
  if (!found.length) return bytes;
  const { 0: digits, index } = found[random(found.length)];
  const wrong = NUMBERS[random(NUMBERS.length)];
  return joined([bytes.subarray(0, index), wrong, bytes.subarray(index + digits.length)]);
}
