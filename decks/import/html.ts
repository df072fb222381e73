import { Parser } from "htmlparser2";
import { raised } from "./superscripts.ts";

/** What a piece of HTML shows: its words on one line, and its first picture's address. */
export interface Shown {
  text: string;
  picture?: string;
}

const BREAKING = /^(?:br|div|p|li|ul|ol|tr|td|th|hr|h\d)$/;
const UNSHOWN = /^(?:script|style|rt|rp)$/;
const LONGEST = 20_000;
const MAX_DEPTH = 200;

/** Reads the start of a piece of HTML, which is far more than a card holds. */
export function shownBy(html: string): Shown {
  const shown: Shown = { text: "" };
  let [depth, hidden, position] = [0, 0, ""];
  const pass = (name: string, step: number) => {
    if ((depth += step) > MAX_DEPTH) parser.pause();
    if (name === "sup" || name === "sub") position = step > 0 ? name : "";
    if (UNSHOWN.test(name)) hidden += step;
    if (BREAKING.test(name)) shown.text += " ";
  };
  const parser: Parser = new Parser({
    onopentag(name, { src }) {
      if (name === "img" && src) shown.picture ??= src;
      pass(name, 1);
    },
    onclosetag: (name) => pass(name, -1),
    ontext: (text) => shown.text += hidden ? "" : raised(text, position),
  });
  parser.end(html.slice(0, LONGEST));
  return { ...shown, text: shown.text.replace(/\s+/g, " ").trim() };
}
