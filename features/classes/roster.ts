import type { DeckAddress } from "@/features/learning/learning.ts";
import { type Animal, ANIMALS } from "@/game/animals.ts";
import type { Random } from "@/game/random.ts";
import { isSameName } from "@/game/text.ts";
import { DAY } from "@/lib/days.ts";
import { distinctName, newCode, unnumbered } from "./assignment.ts";

/** How many characters the code on a card has: 52 bits. */
export const CARD_LENGTH = 12;

/** How often, at most, the use of a class renews all its records. */
export const RENEWAL_INTERVAL = 14 * DAY;

/** For how long a renewal keeps them: 18 months after the last use before the next renewal. */
export const CLASS_LIFETIME = 550 * DAY + RENEWAL_INTERVAL;

/** A line of a pasted class list. */
export interface ListedPupil {
  name: string;
  schoolId?: string;
}

/** Someone on a class's list. */
export interface Member extends ListedPupil {
  id: string;
  animal: Animal;
  /** The code on their card, which signs them in. */
  card: string;
}

/** A teacher's list of members, and the assignments that were set for them. */
export interface SchoolClass {
  id: string;
  owner: string;
  title: string;
  members: Member[];
  /** The ids of its assignments, in the order that they were set. */
  assignments: string[];
  /** The decks that its members have been given to learn. */
  decks?: DeckAddress[];
  renewedAt: number;
}

/** The member whom a card signs in. */
export interface CardHolder {
  class: string;
  member: string;
}

/**
 * Returns the player who has a member's seat in their games. It is the same on every device, and no
 * device's own player.
 */
export function playerOf(holder: CardHolder): string {
  return `member-${holder.class}-${holder.member}`;
}

/** Returns the member with an id, if they are in the class. */
export function memberIn({ members }: SchoolClass, id: string | undefined): Member | undefined {
  return members.find((member) => member.id === id);
}

/**
 * Adds those of a list who are not yet members. Each line stands for one member at most, so a list
 * with two Mias gives two members, however often it is pasted.
 */
export function withListed(before: Member[], listed: ListedPupil[], random: Random): Member[] {
  const [members, unclaimed] = [[...before], [...before]];
  for (const pupil of listed) {
    const known = unclaimed.find(({ schoolId }) => schoolId && schoolId === pupil.schoolId) ??
      unclaimed.find((member) => mayBe(member, pupil));
    if (!known) members.push(newMember(pupil, members, random));
    else {
      unclaimed.splice(unclaimed.indexOf(known), 1);
      members[members.indexOf(known)] = { ...known, schoolId: known.schoolId ?? pupil.schoolId };
    }
  }
  return members;
}

function mayBe(member: Member, { name, schoolId }: ListedPupil): boolean {
  return !(member.schoolId && schoolId) && isSameName(unnumbered(member.name), unnumbered(name));
}

function newMember({ name, schoolId }: ListedPupil, others: Member[], random: Random): Member {
  let id = newCode(random);
  while (others.some((other) => other.id === id)) id = newCode(random);
  const [animal, card] = [ANIMALS[others.length % ANIMALS.length], newCode(random, CARD_LENGTH)];
  return { id, name: distinctName(name, others), schoolId, animal, card };
}
