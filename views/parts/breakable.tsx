import { widthOf } from "@/game/lettering.ts";
import type { Child } from "@/views/html.ts";
import { syllablesOf, WIDEST_PIECE } from "./hyphens.ts";

// A wider word may share its first line, as it is likely to be broken anyway.
const WIDEST_KEPT_WHOLE = 9;

/** Renders a text whose long words may break with a hyphen. */
export function breakable(text: string): Child[] {
  // Chinese and Japanese break anywhere, and need none.
  return text.split(/([^\s\u2e80-\u9fff-]+)/).map((word, index) => {
    const width = widthOf(word);
    if (index % 2 === 0 || width <= WIDEST_PIECE) return word;
    return width > WIDEST_KEPT_WHOLE
      ? hyphenated(word)
      : <span class="word">{hyphenated(word)}</span>;
  });
}

// The soft hyphens come from the stylesheet, so that the card's text stays the same as its label.
function hyphenated(word: string): Child[] {
  return syllablesOf(word).map((syllable, at) =>
    at > 0
      ? (
        <>
          <i class="shy"></i>
          {syllable}
        </>
      )
      : syllable
  );
}
