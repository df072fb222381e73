// Spaces and fillers that draw nothing. The lookbehind keeps the search linear.
const BLANK = "[ \\u00ad\\u115f\\u1160\\u180e\\u200b-\\u200f\\u2060-\\u2064\\u2800\\u3164\\uffa0]";
const BLANK_ENDS = new RegExp(`^${BLANK}+|(?<!${BLANK})${BLANK}+$`, "g");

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

/** Tidies a name or a title, which must not differ from another, or from none, only invisibly. */
export function tidyName(text: string): string {
  const name = tidy(text).replace(BLANK_ENDS, "");
  return /[^\p{DI}\p{M} ]/u.test(name) ? name : "";
}

/** Tells whether two names look the same, whatever their case. */
export function isSameName(one: string, other: string): boolean {
  const seen = (name: string) =>
    name.replace(/\p{DI}/gu, "").replace(/ +/g, " ").trim().toLowerCase();
  return seen(one) === seen(other);
}
