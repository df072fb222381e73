import { isArtDeck } from "@/decks/art.ts";
import type { PlayerView } from "@/features/games/player_view.ts";
import { presetOf } from "@/game/modes.ts";
import type { GameProps } from "@/views/games/props.ts";
import { classes } from "@/views/parts/class_names.ts";
import { letteringClass } from "@/views/parts/face.tsx";

// For each number of columns on a phone, the most word cards that they hold.
const WORD_COLUMNS = [[2, 20], [3, 36], [4, 56]];

// Shorter texts, such as sums, read best on ordinary cards.
const SHORTEST_WIDE_SIDE = 3;

/** Returns the classes that give a board its shape and its type. */
export function boardClass({ view }: GameProps): string {
  const { layout: { columns, rows, planes, perPlane }, lettering, options } = view;
  const wordy = wordColumns(view);
  const narrow = wordy ?? uprightColumns(view);
  return classes(
    `board c${columns} r${rows}`,
    presetOf(options.mode).labelled && "labelled",
    lettering && letteringClass(lettering),
    wordy && "wordy",
    narrow && `nc${narrow} nr${Math.ceil(perPlane / narrow)}`,
    planes > 1 && "plane",
  );
}

/** Tells whether a phone's cards are too small for a deck's own words or photos to be made out. */
export function isDense(view: PlayerView): boolean {
  const { layout: { perPlane }, lettering, options } = view;
  if (!lettering) return !isArtDeck(options.deck) && perPlane > 36;
  const longest = wordColumns(view) ? 40 : 20;
  const cramped = perPlane > (lettering.longestSide <= SHORTEST_WIDE_SIDE ? 48 : 18);
  return cramped || lettering.longestSide > longest;
}

// Rows and columns that can be typed must stay as they are labelled.
function wordColumns({ layout, lettering, options }: PlayerView): number | undefined {
  const wide = lettering?.allText && lettering.longestSide > SHORTEST_WIDE_SIDE;
  if (!wide || presetOf(options.mode).labelled) return;
  return WORD_COLUMNS.find(([, most]) => layout.perPlane <= most)?.[0];
}

// A board that is wider than it is tall stands upright on a phone.
function uprightColumns({ layout, options }: PlayerView): number | undefined {
  const { columns, rows, planes, perPlane } = layout;
  if (columns * rows !== perPlane || presetOf(options.mode).labelled) return;
  // The other trays take some of the height, so a larger plane fills a phone as it is.
  const widest = planes > 1 ? 4 : 10;
  return columns > rows && columns <= widest ? rows : undefined;
}
