// The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. The marks of
// other scripts are part of their letters.
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g;

// Unicode does not decompose these into a letter and an accent.
const STROKED: Record<string, string> = { Ł: "L", Ø: "O", Đ: "D", "’": "'" };

/** Returns a test of whether a text holds a query, as plain text, whatever its case and accents. */
export function searchFor(query: string): (text: string) => boolean {
  const wanted = folded(query).replace(/\s+/g, " ").trim();
  return (text) => folded(text).includes(wanted);
}

function folded(text: string): string {
  return text.normalize("NFKD").replace(ACCENTS, "").toUpperCase().normalize("NFC")
    .replace(/[ŁØĐ’]/g, (letter) => STROKED[letter]);
}
