const DIGIT = /\p{Nd}/u;
const ARABIC_SIGNS: Record<string, string> = { "٫": ".", "،": "," };

/** Converts the digits of any script, and their separators, to ASCII. */
export function withPlainDigits(text: string): string {
  // One character at a time, since normalising a run of combining marks takes quadratic time.
  return text.replace(/\P{ASCII}/gu, (sign) => sign.normalize("NFKC"))
    .replace(/(?![0-9])\p{Nd}|[٫،]/gu, (sign) => ARABIC_SIGNS[sign] ?? valueOf(sign));
}

// Unicode gives every script's digits ten code points in a row, from zero up.
function valueOf(digit: string): string {
  const point = digit.codePointAt(0)!;
  let first = point;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return String((point - first) % 10);
}
