import { type Line, MAX_ROWS } from "./table.ts";

// Spreadsheets write an empty row as bare separators, and a chat puts fences around a list.
const EMPTY = /^(?:[\s,]*|[\s;]*|[\s|]*|(?:""[,;\t])+""|(?:```|~~~)\w*\s*|[-=*_]{3,}\s*)$/;
const TABLE_RULE = /^(?=.*--|.*:-)(?=.*\|)[-:|+\s]+$/;

/** Numbers the lines that hold something, stopping once there are too many. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let [line, apart] = [0, false];
  for (const part of text.split("\n")) {
    line++;
    if (part === "" || EMPTY.test(part)) apart = true;
    else if (TABLE_RULE.test(part) && lines.length > 0) lines[lines.length - 1].ruled = true;
    else if (lines.push({ line, text: part, apart }) > MAX_ROWS) break;
    else apart = false;
    // A vertical tab stands for a line break inside a quoted field.
    if (part.includes("\v")) line += part.split("\v").length - 1;
  }
  return lines;
}
