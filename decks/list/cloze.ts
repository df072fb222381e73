const GAP = /\{\{c\d+::([^{}]{0,300}?)(?:::[^{}:]*)?\}\}/g;

/** Makes of an Anki cloze note on either side a pair of the text with gaps and what fills them. */
export function gapPair(sides: [string, string]): [string, string] | undefined {
  const text = sides.find(hasGap) ?? "";
  const answers = [...text.matchAll(GAP)].map(([, answer]) => answer.trim()).filter(Boolean);
  return answers.length > 0 ? [text.replace(GAP, "[…]"), answers.join(", ")] : undefined;
}

/** Whether a text has a cloze gap. */
export function hasGap(text: string): boolean {
  return text.search(GAP) >= 0;
}

/** A line with a letter for each cloze gap, whose colons are no separator. */
export function withoutGaps(text: string): string {
  return text.replace(GAP, "x");
}
