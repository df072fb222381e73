import type { Random } from "@/game/random.ts";

/** Returns randomness that is the same on every run with the same seed (SplitMix32). */
export function seeded(seed: number = 1): Random {
  let state = seed;
  return (below) => {
    let mixed = state = state + 0x9e3779b9 | 0;
    mixed = Math.imul(mixed ^ mixed >>> 16, 0x21f0aaad);
    mixed = Math.imul(mixed ^ mixed >>> 15, 0x735a2d97);
    return Math.floor(((mixed ^ mixed >>> 15) >>> 0) / 2 ** 32 * below);
  };
}
