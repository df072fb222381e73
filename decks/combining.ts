import { asPlayed } from "./dealing.ts";
import { type Deck, DECK_LIMITS, type DeckRefusal, MEDIA, mediaIn, type SideName } from "./deck.ts";
import { withSidesSwapped } from "./editing.ts";
import type { Package } from "./import/imported.ts";
import { areReversed } from "./languages.ts";
import { LIST_LIMITS } from "./list/reading.ts";

/** Returns why some decks are too much for one deck, if they are. */
export function tooMuchTogether(decks: Deck[]): DeckRefusal | undefined {
  const pairs = decks.reduce((sum, { pairs }) => sum + pairs.length, 0);
  if (pairs > LIST_LIMITS.pairs) return { refused: "too-many" };
  const kind = MEDIA.find((kind) =>
    decks.flatMap(({ pairs }) => mediaIn(pairs, kind)).length > DECK_LIMITS[kind]
  );
  return kind && { refused: "too-many-media", kind };
}

/**
 * Returns one package with the pairs of several decks, each as it is played. A deck whose languages
 * are the other way round from the first's is turned to fit. A side gets a language only if no deck
 * gives it another, and is heard only if it is heard in all.
 */
export function combined(decks: Deck[], packed: (deck: Deck) => Package): Package {
  const first = decks.find(({ languages }) => languages.front || languages.back)?.languages;
  const fitted = decks.map(withCaptionsAsBacks)
    .map((deck) => areReversed(first, deck.languages) ? withSidesSwapped(deck) : deck);
  const language = (side: SideName) => {
    const named = new Set(fitted.flatMap(({ languages }) => languages[side] ?? []));
    return named.size === 1 ? [...named][0] : undefined;
  };
  return {
    languages: { front: language("front"), back: language("back") },
    listening: fitted.every(({ listening }) => listening === fitted[0].listening)
      ? fitted[0].listening
      : undefined,
    pairs: fitted.flatMap((deck) => packed(deck).pairs),
    unusable: 0,
  };
}

function withCaptionsAsBacks(deck: Deck): Deck {
  return { ...deck, pairs: deck.pairs.map((pair) => ({ ...pair, ...asPlayed(deck, pair) })) };
}
