import { createHash } from "node:crypto";
import type { Animal } from "@/game/animals.ts";
import type { Options } from "@/game/options.ts";
import type { Random } from "@/game/random.ts";
import { isSameName } from "@/game/text.ts";

/**
 * The most pairs and pupils of an assignment, assignments of a class and classes of a teacher. Then
 * the pairs of a round unless chosen, and of a round of marked homework.
 */
export const CLASS_LIMITS = {
  pairs: 100,
  pupils: 200,
  assignments: 200,
  classes: 100,
  usualRound: 6,
  markedRound: 8,
} as const;

/** How many characters a code has. */
export const CODE_LENGTH = 6;

// No character looks like another, and with no vowels they cannot spell a word.
const CODE_SIGNS = "34679CDFHJKMNPQRTVWXY";

/** Someone who has joined an assignment. */
export interface Pupil {
  /** Their own code, by which they carry on at another device. In a class, their member's id. */
  id: string;
  name: string;
  animal: Animal;
  /** The player whose device they are at, which several pupils may share. A member has their own. */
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
  /** The id of another person's deck that it was set from. Its rules then name its own copy. */
  source?: string;
  /** Set once the host has taken its deck down, and its pairs are numbers. */
  takenDown?: true;
  /** How many pairs it has in all. */
  total: number;
  live: boolean;
  due?: number;
  createdAt: number;
  stage: "waiting" | "running" | "closed";
  closedAt?: number;
  /** The id of the class whose members alone may join. */
  class?: string;
  /** Set while nobody new may join. */
  locked?: boolean;
  /** Set while those who join are named after their animals, and type no name. */
  nicknames?: boolean;
  /** The id of the assignment in which its hardest pairs were last set again. */
  repeat?: string;
  /** Set until the new stage has been applied to every pupil's game. */
  untold?: true;
  pupils: Pupil[];
  /** A counter that only grows. When a pupil is removed, it takes over that pupil's count. */
  edits: number;
}

/** Why a pupil cannot join or play. */
export type PupilRefusal =
  | "closed"
  | "full"
  | "unknown"
  | "locked"
  | "no-card"
  | "name-taken"
  | "unfinished";

/** Makes a code that can be read across a room. */
export function newCode(random: Random, length: number = CODE_LENGTH): string {
  return Array.from({ length }, () => CODE_SIGNS[random(CODE_SIGNS.length)]).join("");
}

/** Returns the pupil of this name at a player's device, who may have been given a number. */
export function pupilNamed(
  { pupils }: Assignment,
  player: string,
  name: string,
): Pupil | undefined {
  const own = pupils.filter((pupil) => pupil.player === player);
  return own.find((pupil) => isSameName(pupil.name, name)) ??
    own.find((pupil) => isSameName(unnumbered(pupil.name), name));
}

/** Adds or updates a pupil. A name that another pupil has gets a number after it. */
export function withPupil(assignment: Assignment, pupil: Pupil): Assignment {
  const { pupils, edits } = assignment;
  const others = pupils.filter(({ id }) => id !== pupil.id);
  const name = distinctName(pupil.name, others);
  const place = pupils.findIndex(({ id }) => id === pupil.id);
  const seated = others.toSpliced(place < 0 ? others.length : place, 0, { ...pupil, name });
  return { ...assignment, pupils: seated, edits: edits + 1 };
}

/** Returns the pupil with an id, if they have joined. */
export function pupilIn({ pupils }: Assignment, id: string | undefined): Pupil | undefined {
  return pupils.find((pupil) => pupil.id === id);
}

/** Returns what a form calls a pupil. Their id must not be in a shared page, as it is their code. */
export function formNameOf(pupil: string): string {
  return createHash("sha256").update(pupil).digest("hex").slice(0, 16).toUpperCase();
}

/** Tells whether an assignment has marks. Face down, it would measure the memory for places. */
export function isMarked({ options }: Pick<Assignment, "options">): boolean {
  return options.faces === "up";
}

/** Puts a number after a name that one of the others has, as in "Mia (2)". */
export function distinctName(wanted: string, others: readonly { name: string }[]): string {
  const namesakes = others.filter(({ name }) => isSameName(unnumbered(name), unnumbered(wanted)));
  let name = wanted;
  for (let copy = 2; namesakes.some((other) => isSameName(other.name, name)); copy++) {
    name = `${wanted} (${copy})`;
  }
  return name;
}

/** Returns a name without the number that `distinctName` may have given it. */
export function unnumbered(name: string): string {
  return name.replace(/( \(\d+\))+$/, "");
}
