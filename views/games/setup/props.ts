import type { Settled } from "@/features/games/setup/settle.ts";
import type { Pair } from "@/game/game.ts";
import type { Problem, Viewer } from "@/views/viewer.ts";

/** A deck that a player made, with its first pair as its cover if that was read. */
export interface OwnDeck {
  id: string;
  title: string;
  cover?: Pair;
  changedAt?: number;
  /** Set if it is someone else's, known through a link. */
  shared?: boolean;
}

/** One of the form's buttons: its option or action, and its value. */
export interface Control {
  about: string;
  value: string;
  /** Set if it lies in the fold with an option's other numbers. */
  folded?: boolean;
}

/** For each option whose typed number was refused or changed: the text, and the message. */
export type Typos = Record<string, { typed: string; unread: boolean; note: string }>;

/** A set-up as it stands. */
export interface SetupProps {
  viewer: Viewer;
  setup: Settled;
  decks: OwnDeck[];
  /** The ids of the decks that the player has lately been sent, played or changed, the latest first. */
  recentDecks: string[];
  /** Whether the link to it is asked for. */
  sharing: boolean;
  typos: Typos;
  /** The button that was just pressed, where a whole new page must give it the focus again. */
  focus?: Control;
  /** What was sent and why it cannot be played; `setup` is then the nearest that can. */
  refused?: { problem: Problem; fields: Record<string, string> };
}
