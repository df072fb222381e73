import type { Level } from "@/game/options.ts";
import type { Knowledge, Sighting } from "./knowledge.ts";

type Memory = (knowledge: Knowledge) => Sighting[];

const MEMORIES: Record<Level, Memory> = {
  easy: ({ seen }) => seen.slice(-2),
  medium: fading(0.82),
  hard: fading(0.94),
  perfect: ({ seen }) => seen,
};

/**
 * Returns the sightings that a computer of this level remembers, and the cards that are face up.
 */
export function remembered(knowledge: Knowledge, level: Level): Sighting[] {
  const { seen, showing } = knowledge;
  const kept = new Set(MEMORIES[level](knowledge));
  return seen.filter((sighting) => kept.has(sighting) || showing.has(sighting.card));
}

function fading(keptEachTurn: number): Memory {
  return ({ seen, seat, turn }) =>
    seen.filter((sighting) => faintness(sighting, seat) < keptEachTurn ** (turn - sighting.turn));
}

// A hash in [0, 1) rather than a fresh draw, so that what is forgotten stays forgotten.
function faintness({ card, turn }: Sighting, seat: number): number {
  let hash = (turn * 256 + card) * 8 + seat + 1;
  for (let round = 0; round < 3; round++) hash = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1);
  return (hash >>> 0) / 2 ** 32;
}
