import { IntlMessageFormat } from "intl-messageformat";
import type { Language } from "./languages.ts";

/** What a message's placeholders stand for; a list is given as text, from `and` or `or`. */
export type Values = Record<string, string | number>;

/** Formats one message, and throws if a placeholder is given no value. */
export type Message = (values?: Values) => string;

const PLACEHOLDER = /\{(\w+)\}/;

/** Compiles an ICU message to a function that formats it. */
export function compile(source: string, language: Language): Message {
  // A board formats a message for each card. Most have only plain placeholders, which are much
  // quicker to fill in by hand.
  const pieces = source.split(PLACEHOLDER);
  if (!pieces.some((piece) => /[{']/.test(piece))) return (values) => filledIn(pieces, values);
  const message = new IntlMessageFormat(source, language, undefined, { ignoreTag: true });
  return (values) => message.format(values) as string;
}

// `pieces` alternates between literal text and placeholder names.
function filledIn(pieces: string[], values: Values = {}): string {
  let text = pieces[0];
  for (let index = 1; index < pieces.length; index += 2) {
    const name = pieces[index];
    if (!(name in values)) throw new Error(`No value for {${name}} in "${pieces.join("")}"`);
    text += (values[name] ?? "") + pieces[index + 1];
  }
  return text;
}
