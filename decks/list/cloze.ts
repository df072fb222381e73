const OPENING = /\{\{c\d[\d,]{0,20}::/;
const MARKS = /(\{\{c\d[\d,]{0,20}::|\}\})/;
const INNERMOST = /\{\{c\d[\d,]{0,20}::[^{}]{0,400}\}\}/g;
const LONGEST = 5000;

/** An Anki cloze, or one of its gaps, while it is being parsed. */
interface Part {
  numbers: string[];
  /** Its text with every gap filled. */
  whole: string;
  /** Its text with the gaps that are asked left open. */
  question: string;
  answers: string[];
}

/** Lists the numbers of a cloze's gaps. A gap may have several, as in `{{c1,2::Paris}}`. */
export function gapNumbers(text: string): string[] {
  const openings = text.slice(0, LONGEST).split(MARKS).filter((mark) => OPENING.test(mark));
  return [...new Set(openings.flatMap((opening) => opening.match(/\d+/g)!))];
}

/**
 * Returns a cloze with the gaps of one number left open, each showing its hint, and the words that
 * fill them. With no number, all gaps are left open, with no hints. Gaps may be nested.
 */
export function clozeCard(text: string, asked?: string): { question: string; answers: string[] } {
  const open: Part[] = [newPart([])];
  for (const piece of text.slice(0, LONGEST).split(MARKS)) {
    const part = open.at(-1)!;
    if (OPENING.test(piece)) open.push(newPart(piece.match(/\d+/g)!));
    else if (piece === "}}" && open.length > 1) closeGap(open.pop()!, open.at(-1)!, asked);
    else [part.whole, part.question] = [part.whole + piece, part.question + piece];
  }
  // A gap that is never closed is plain text.
  return { question: open.map(({ question }) => question).join(""), answers: open[0].answers };
}

/** Converts a cloze, on either side, to a pair: the text with gaps, and the words that fill them. */
export function gapPair(sides: [string, string]): [string, string] | undefined {
  const text = sides.find(hasGap);
  if (!text) return;
  const { question, answers } = clozeCard(text);
  return answers.length > 0 ? [question, answers.join(", ")] : undefined;
}

/** Whether a text has a cloze gap. */
export function hasGap(text: string): boolean {
  return OPENING.test(text) && text.includes("}}");
}

/** Replaces each cloze gap with a letter, so that its colons are not taken for a separator. */
export function withoutGaps(text: string): string {
  const fewer = text.replace(INNERMOST, "x");
  return fewer === text ? text : withoutGaps(fewer);
}

function newPart(numbers: string[]): Part {
  return { numbers, whole: "", question: "", answers: [] };
}

function closeGap(gap: Part, around: Part, asked: string | undefined): void {
  const [answer, hint = "…"] = gap.whole.split("::");
  around.whole += answer;
  if (asked === undefined || gap.numbers.includes(asked)) {
    around.question += `[${asked === undefined ? "…" : hint}]`;
    if (answer.trim()) around.answers.push(answer.trim());
  } else {
    around.question += gap.question.split("::")[0];
    around.answers.push(...gap.answers);
  }
}
