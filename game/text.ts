/** Makes one line of a name or a title, without control characters or those that reorder text. */
export function tidy(text: string): string {
  return text.toWellFormed().normalize("NFC").replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ").trim();
}
