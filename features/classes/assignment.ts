import type { Animal } from "@/game/animals.ts";
import type { Options } from "@/game/options.ts";
import type { Random } from "@/game/random.ts";

/** The most pairs and pupils that an assignment holds, and the pairs of a round unless chosen. */
export const CLASS_LIMITS = { pairs: 100, pupils: 200, usualRound: 6 } as const;

/** How many characters a code has. */
export const CODE_LENGTH = 6;

// No character looks like another, and with no vowels they cannot spell a word.
const CODE_SIGNS = "34679CDFHJKMNPQRTVWXY";

/** Someone who has joined an assignment. */
export interface Pupil {
  /** Their own code, by which they carry on at another device. */
  id: string;
  name: string;
  animal: Animal;
  /** The player whose device they are at, which several pupils may share. */
  player: string;
}

/** Some pairs that a class plays by fixed rules, and who has joined. */
export interface Assignment {
  id: string;
  owner: string;
  title: string;
  code: string;
  /** The rules of every round, whose `pairs` is the most that one has. */
  options: Options;
  /** How many pairs it has in all. */
  total: number;
  live: boolean;
  due?: number;
  createdAt: number;
  stage: "waiting" | "running" | "closed";
  /** Set until the new stage has been applied to every pupil's game. */
  untold?: true;
  pupils: Pupil[];
  /** A counter that only grows. When a pupil is removed, it takes over that pupil's count. */
  edits: number;
}

/** Why a pupil cannot join or play. */
export type PupilRefusal = "closed" | "full" | "unknown";

/** Makes a code that can be read across a room. */
export function newCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_SIGNS[random(CODE_SIGNS.length)]).join("");
}

/** Returns the pupil of this name at a player's device, who may have been given a number. */
export function pupilNamed(
  { pupils }: Assignment,
  player: string,
  name: string,
): Pupil | undefined {
  const own = pupils.filter((pupil) => pupil.player === player);
  return own.find((pupil) => areAlike(pupil.name, name)) ??
    own.find((pupil) => areAlike(pupil.name.replace(/ \(\d+\)$/, ""), name));
}

/** Adds or updates a pupil. A name that another pupil has gets a number after it. */
export function withPupil(assignment: Assignment, pupil: Pupil): Assignment {
  const { pupils, edits } = assignment;
  const others = pupils.filter(({ id }) => id !== pupil.id);
  let name = pupil.name;
  for (let copy = 2; others.some((other) => areAlike(other.name, name)); copy++) {
    name = `${pupil.name} (${copy})`;
  }
  const place = pupils.findIndex(({ id }) => id === pupil.id);
  const seated = others.toSpliced(place < 0 ? others.length : place, 0, { ...pupil, name });
  return { ...assignment, pupils: seated, edits: edits + 1 };
}

/** Returns the pupil with an id, if they have joined. */
export function pupilIn({ pupils }: Assignment, id: string | undefined): Pupil | undefined {
  return pupils.find((pupil) => pupil.id === id);
}

function areAlike(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
