import { share } from "./sampling.ts";

const MAX_COLUMNS = 12;
const SENTENCE = /\S\s+\S+\s+\S|\S\s+\S+[.!?]$|[。！？]$/;

/** Whether a column is mostly sentences that use the word in another column. */
export function illustrates(columns: string[][], index: number): boolean {
  if (index >= MAX_COLUMNS) return false;
  const sentences = columns[index].slice(0, 50).map((cell) => cell.trim().toLowerCase());
  if (share(sentences, (sentence) => SENTENCE.test(sentence)) < 0.6) return false;
  return columns.slice(0, MAX_COLUMNS).some((words) =>
    share(sentences, (sentence, row) => uses(sentence, words[row].trim().toLowerCase())) > 0.5
  );
}

// Compares only the start of the longest word, because articles and endings vary.
function uses(sentence: string, term: string): boolean {
  const [word = ""] = (term.match(/\p{L}+/gu) ?? []).sort((a, b) => b.length - a.length);
  const telling = word.length > 2 || /\p{Lo}/u.test(word);
  return telling && sentence.length > 1.5 * term.length && sentence.includes(word.slice(0, 4));
}
