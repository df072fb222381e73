import type { Note } from "./reading.ts";
import type { Line, ListTable, Row } from "./table.ts";

const label = (names: string): RegExp =>
  new RegExp(`^\\s*(?:[-*] |\\d+[.)] )?\\**(?:${names}) ?\\d*\\** ?[:：]\\**`, "i");
const QUESTION = label("q|f|p|question|frage|pregunta|front|vorderseite|anverso|recto|term|word");
const ANSWER = label(
  "a|r|answer|antwort|respuesta|réponse|back|rückseite|reverso|verso|definition|meaning|translation",
);
const OTHER_FIELD = /^\s*(?:tags?|example|extra|back extra|hint|notes?) ?:|^<!--|^#{1,6} /i;
const TITLE = /^(?:TARGET DECK:|# )(.+)/;

/** Reads a list whose sides start with labels such as `Q:` and `A:`, as Obsidian's blocks do. */
export function labelledPairs(all: Line[]): ListTable | undefined {
  if (!all.some(({ text }) => ANSWER.test(text))) return;
  const { rows, others } = cardsIn(withoutFrames(all));
  const whole = rows.filter(({ cells }) => cells.length === 2).length;
  const alone = whole === 1 && all.length === 2 && /^Q ?:/.test(all[0].text);
  if (whole < 2 && !alone || others.length > 3 * whole) return;
  const title = TITLE.exec(others[0]?.text ?? "")?.[1];
  const notes = others.map(({ line }, index): Note => ({
    line,
    code: index === 0 && title ? "title" : "heading",
  }));
  return { rows, notes, title, separator: "tab", header: false };
}

// Obsidian frames a note with START, its type and END, and needs no label on the first field.
function withoutFrames(lines: Line[]): Line[] {
  const is = (word: string, index: number): boolean => lines[index]?.text.trim() === word;
  return lines.flatMap((line, index) => {
    if (is("START", index) || is("END", index)) return [];
    if (QUESTION.test(line.text)) return [line];
    if (is("START", index - 1)) return [];
    if (is("START", index - 2)) return [{ ...line, text: `Q:${line.text}` }];
    return [is("END", index - 1) ? { ...line, apart: true } : line];
  });
}

function cardsIn(lines: Line[]): { rows: Row[]; others: Line[] } {
  const [rows, others]: [Row[], Line[]] = [[], []];
  let open = false;
  for (const line of lines) {
    const { text } = line;
    const cells = rows.at(-1)?.cells ?? [];
    if (QUESTION.test(text)) rows.push({ ...line, cells: [text.replace(QUESTION, "")] });
    else if (ANSWER.test(text) && cells.length === 1) cells.push(text.replace(ANSWER, ""));
    else if (open && !line.apart && !OTHER_FIELD.test(text)) cells[cells.length - 1] += ` ${text}`;
    else others.push(line);
    open = others.at(-1) !== line;
  }
  return { rows, others };
}
