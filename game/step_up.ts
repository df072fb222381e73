import { isTeam } from "./game.ts";
import { followsPairs, presetOf } from "./modes.ts";
import { GAME_LIMITS, LEVELS, nearest, OPTIONS, type Options, SIZES } from "./options.ts";

// The numbers of cards that make a full rectangle which is nearly square.
const FULL_PLANES = [
  4,
  6,
  8,
  9,
  12,
  15,
  16,
  20,
  24,
  25,
  30,
  35,
  36,
  42,
  48,
  49,
  56,
  63,
  64,
  81,
  100,
];

// A board must have this many times the pairs to feel larger.
const LEAST_GROWTH = 1.2;

/**
 * Returns the options of the next harder game: against the next computer, or else on the next larger
 * board that a deck of `held` pairs can fill. A computer on the player's team is not made stronger.
 * Returns nothing if there is neither.
 */
export function stepUp(options: Options, held: number): Options | undefined {
  const level = options.computers > 0 && !isTeam(options) &&
    LEVELS[LEVELS.indexOf(options.level) + 1];
  if (level) return { ...options, level };
  const pairs = largerBoard(options, held);
  if (!pairs) return;
  const { mode, turns, preview } = options;
  const added = pairs - options.pairs;
  const previewGrows = typeof preview === "number" && preview > 0 && followsPairs(mode, "preview");
  return {
    ...options,
    pairs,
    turns: turns && nearest(OPTIONS.turns.range, turns + added),
    preview: previewGrows ? nearest(OPTIONS.preview.range, preview + added) : preview,
  };
}

function largerBoard({ mode, pairs, extra, planes }: Options, held: number): number | undefined {
  const sizes = presetOf(mode).labelled ? SIZES.map((side) => side * side) : FULL_PLANES;
  const most = Math.min(GAME_LIMITS.pairs, held - Number(extra));
  return sizes.map((perPlane) => (perPlane * planes - Number(extra)) / 2)
    .find((next) => Number.isInteger(next) && next >= pairs * LEAST_GROWTH && next <= most);
}
