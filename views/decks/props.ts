import type { Deck, ListReport } from "@/decks/deck.ts";
import type { Problem, Viewer } from "@/views/viewer.ts";

/** The field by which htmx is sent the deck's page again, and shows the panel in the form's action. */
export const STAY = { stay: "on" };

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
  added?: Addition;
}

/** A deck in its owner's hands, with the reading of its last list. */
export type ReadingProps = EditorProps & Pick<ListReport, "reading">;

/** What a form has just added to a deck. */
interface Addition {
  count: number;
  /** The form: for one pair, for many, or for a skipped line of the deck's list. */
  form: "one" | "many" | "skipped";
  /** Whether it brought pictures or sounds. */
  files: boolean;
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
