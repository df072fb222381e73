const GAP = /\{\{c\d+::([^{}]{0,300}?)(?:::[^{}:]*)?\}\}/g;

/**
 * Converts an Anki cloze note, on either side, to a pair: the text with gaps, and the words that
 * fill them.
 */
export function gapPair(sides: [string, string]): [string, string] | undefined {
  const text = sides.find(hasGap) ?? "";
  const answers = [...text.matchAll(GAP)].map(([, answer]) => answer.trim()).filter(Boolean);
  return answers.length > 0 ? [text.replace(GAP, "[…]"), answers.join(", ")] : undefined;
}

/** Whether a text has a cloze gap. */
export function hasGap(text: string): boolean {
  return text.search(GAP) >= 0;
}

/** Replaces each cloze gap with a letter, so that its colons are not taken for a separator. */
export function withoutGaps(text: string): string {
  return text.replace(GAP, "x");
}
