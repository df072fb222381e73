/** Makes one line of a name or a title, without control characters or those that reorder text. */
export function tidy(text: string): string {
  return composed(text.toWellFormed()).replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** Normalises a text to NFC, unless it has a longer run of combining marks than any script needs. */
export function composed(text: string): string {
  // Normalising takes quadratic time in such a run.
  return /\p{M}{32}/u.test(text) ? text : text.normalize("NFC");
}
