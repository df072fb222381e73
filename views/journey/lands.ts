import type { ArtName } from "@/views/parts/art.tsx";

/** How many levels lie in each land. */
export const LEVELS_IN_A_LAND = 8;

/** The map's lands in the journey's order, each with its scenery for the places in `scenery.css`. */
export const LANDS = {
  meadow: {
    near: ["house", "tree", "sunflower", "mushroom", "tree", "frog", "tulip"],
    far: ["tree", "vehicles", "pine", "nature", "sunflower"],
  },
  coast: {
    near: ["sailboat", "palm", "shell", "sealife", "whale", "sailboat", "sealife"],
    far: ["palm", "whale", "shell", "palm", "sailboat"],
  },
  desert: {
    near: ["camel", "cactus", "cactus", "lion", "palm", "palm", "cactus"],
    far: ["cactus", "camel", "cactus", "sun", "palm"],
  },
  peaks: {
    near: ["mountain", "pine", "owl", "snowman", "pine", "penguin", "pine"],
    far: ["mountain", "pine", "pine", "mountain", "snowman"],
  },
  space: {
    near: ["planet", "rocket", "star", "robot", "saucer", "moon", "star"],
    far: ["moon", "planet", "star", "saucer", "rocket"],
  },
} as const satisfies Record<string, Record<"near" | "far", readonly ArtName[]>>;

/** The name of a land. */
export type LandName = keyof typeof LANDS;

/** Their names, in order. */
export const LAND_NAMES = Object.keys(LANDS) as LandName[];

/** Returns the land in which a level lies. */
export function landOf(level: number): LandName {
  return LAND_NAMES[Math.ceil(level / LEVELS_IN_A_LAND) - 1];
}
