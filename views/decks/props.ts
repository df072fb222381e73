import type { Deck } from "@/decks/deck.ts";
import type { Problem, Viewer } from "@/views/viewer.ts";

/** A deck, and who looks at it. */
export interface DeckProps {
  viewer: Viewer;
  deck: Deck;
}

/** A deck in its owner's hands, after a form that was refused or one that added pairs. */
export interface EditorProps extends DeckProps {
  typed?: URLSearchParams;
  problem?: Problem;
  /** Set when its settings have just been saved. */
  saved?: boolean;
  /** How many were added, and whether by the form for many, or with pictures or sounds. */
  added?: { count: number; many: boolean; files: boolean };
}

/**
 * Returns the `was-` fields, which hold a form's rendered values, so that only edited fields are
 * applied.
 */
export function asDrawn(
  values: Record<string, string>,
  typed?: URLSearchParams,
): Record<string, string> {
  const drawn = Object.entries(values).map(([name, value]) => {
    return [`was-${name}`, typed?.get(`was-${name}`) ?? value];
  });
  return Object.fromEntries(drawn);
}
