import type { ArtName } from "../parts/art.tsx";

/** How many levels lie in each land. */
export const LEVELS_IN_A_LAND = 8;

/** The map's lands in the journey's order, each with its scenery for the places in `scenery.css`. */
export const LANDS = {
  meadow: ["house", "tree", "sunflower", "mushroom", "tree", "frog", "tulip", "tree", "fox"],
  coast: ["palm", "palm", "shell", "sealife", "whale", "sailboat", "shell", "palm", "sailboat"],
  desert: ["camel", "cactus", "cactus", "lion", "palm", "palm", "cactus", "sun", "camel"],
  peaks: ["mountain", "pine", "pine", "snowman", "adventure", "penguin", "pine", "mountain", "owl"],
  space: ["planet", "rocket", "star", "robot", "saucer", "moon", "star", "planet", "saucer"],
} as const satisfies Record<string, readonly ArtName[]>;

/** The name of a land. */
export type LandName = keyof typeof LANDS;

/** Their names, in order. */
export const LAND_NAMES = Object.keys(LANDS) as LandName[];
