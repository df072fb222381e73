import type { Deck } from "../../decks/deck.ts";
import type { Problem, Viewer } from "../viewer.ts";

/** A deck of one kind, whether the viewer may change it, and a change that was refused. */
export interface Editing<Kind> {
  viewer: Viewer;
  deck: Deck & Kind;
  mine: boolean;
  typed?: URLSearchParams;
  problem?: Problem;
}
