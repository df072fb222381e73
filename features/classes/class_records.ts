import { type DeckAddress, keyOf, LEARNING_LIMITS } from "@/features/learning/learning.ts";
import type { Random } from "@/game/random.ts";
import { byTitle } from "@/lib/titles.ts";
import type { Draft } from "@/store/draft.ts";
import type { Kind } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import { CLASS_LIMITS, distinctName, newCode } from "./assignment.ts";
import {
  CARD_LENGTH,
  type CardHolder,
  CLASS_LIFETIME,
  type ListedPupil,
  type Member,
  memberIn,
  RENEWAL_INTERVAL,
  type SchoolClass,
  withListed,
} from "./roster.ts";

/** The lifetime of a class's records. */
export const AS_LONG_AS_A_CLASS = {
  kept: (): number => CLASS_LIFETIME,
  lifetime: CLASS_LIFETIME,
  grace: RENEWAL_INTERVAL,
};

/** Classes, by id. */
export const CLASSES: Kind<SchoolClass> = { name: "classes", ...AS_LONG_AS_A_CLASS };

/** The titles of each teacher's classes, by teacher and the class's id. */
export const CLASS_INDEX: Kind<string> = { name: "class-index", ...AS_LONG_AS_A_CLASS };

/** The member whom each card signs in, by its code. */
export const CARDS: Kind<CardHolder> = { name: "cards", secretIds: true, ...AS_LONG_AS_A_CLASS };

/** What a list of classes says about one. */
export type ClassLabel = Pick<SchoolClass, "id" | "title">;

/** Reads a class, from the store or as part of a change. */
export function readClass(from: Store | Draft, id: string): Promise<SchoolClass | undefined> {
  return from.read(CLASSES, [id]);
}

/** Lists a teacher's classes by title. */
export async function classesOf(store: Store, player: string | undefined): Promise<ClassLabel[]> {
  const listed = player ? await store.list(CLASS_INDEX, [player]) : [];
  return listed.map(({ ids, value }) => ({ id: ids[1], title: value }))
    .sort(byTitle);
}

/** Returns the member whom a card signs in, unless it is unknown or has been replaced. */
export function holderOf(store: Store, card: string): Promise<CardHolder | undefined> {
  return store.read(CARDS, [card]);
}

/** Stores a new class, unless a repeated request has done so or its teacher has too many. */
export function addClass(
  store: Store,
  heading: Pick<SchoolClass, "id" | "owner" | "title">,
  listed: ListedPupil[],
  random: Random,
): Promise<"full" | undefined> {
  return store.change(async (draft) => {
    if (await readClass(draft, heading.id)) return;
    if (await draft.lockAndCount(CLASS_INDEX, [heading.owner]) >= CLASS_LIMITS.classes) {
      return "full";
    }
    const empty = { ...heading, members: [], assignments: [], renewedAt: draft.now() };
    draft.put(CLASS_INDEX, [heading.owner, heading.id], heading.title);
    putMembers(draft, empty, withListed([], listed, random));
  });
}

/** Gives a class another title. */
export function renameClass(store: Store, id: string, title: string): Promise<void> {
  return store.change(async (draft) => {
    const before = await readClass(draft, id);
    if (!before) return;
    draft.put(CLASSES, [id], { ...before, title });
    draft.put(CLASS_INDEX, [before.owner, id], title);
  });
}

/** Gives a class a deck to learn, or takes it back. Its members' progress stays either way. */
export function giveDeck(
  store: Store,
  id: string,
  deck: DeckAddress,
  given: boolean,
): Promise<"full" | undefined> {
  return store.change(async (draft) => {
    const before = await readClass(draft, id);
    const others = (before?.decks ?? []).filter((other) => keyOf(other) !== keyOf(deck));
    if (given && others.length >= LEARNING_LIMITS.decks) return "full";
    if (before) draft.put(CLASSES, [id], { ...before, decks: given ? [...others, deck] : others });
  });
}

/** Adds those of a list who are not yet members. If they do not all fit, it adds none and says so. */
export function addMembers(
  store: Store,
  id: string,
  listed: ListedPupil[],
  random: Random,
): Promise<"full" | undefined> {
  return store.change(async (draft) => {
    const before = await readClass(draft, id);
    if (!before) return;
    const members = withListed(before.members, listed, random);
    if (members.length > CLASS_LIMITS.pupils) return "full";
    putMembers(draft, before, members);
  });
}

/** Changes a member's name and, if it is given, their school id. An empty id removes the old one. */
export function renameMember(store: Store, holder: CardHolder, wanted: ListedPupil): Promise<void> {
  return replaceMember(store, holder, (member, others) => [{
    ...member,
    name: distinctName(wanted.name, others),
    schoolId: (wanted.schoolId ?? member.schoolId) || undefined,
  }]);
}

/** Gives a member a new card. The old one no longer signs anyone in, on any device. */
export function replaceCard(store: Store, holder: CardHolder, random: Random): Promise<void> {
  return replaceMember(
    store,
    holder,
    (member) => [{ ...member, card: newCode(random, CARD_LENGTH) }],
  );
}

/** Takes a member off the list, and ends their card. */
export function unlistMember(store: Store, holder: CardHolder): Promise<void> {
  return replaceMember(store, holder, () => []);
}

/** Drafts a class with other members, and the cards that begin or end with that. */
export function putMembers(draft: Draft, before: SchoolClass, members: Member[]): void {
  const [were, are] = [before.members, members].map((all) => new Set(all.map(({ card }) => card)));
  for (const card of were.difference(are)) draft.remove(CARDS, [card]);
  for (const { id, card } of members) {
    if (!were.has(card)) draft.put(CARDS, [card], { class: before.id, member: id });
  }
  draft.put(CLASSES, [before.id], { ...before, members });
}

/** Drafts a change to the list of a class's assignments, if the class exists. */
export async function changeAssignments(
  draft: Draft,
  id: string,
  change: (assignments: string[]) => string[],
): Promise<void> {
  const before = await readClass(draft, id);
  if (before) draft.put(CLASSES, [id], { ...before, assignments: change(before.assignments) });
}

function replaceMember(
  store: Store,
  holder: CardHolder,
  replacement: (member: Member, others: Member[]) => Member[],
): Promise<void> {
  return store.change(async (draft) => {
    const before = await readClass(draft, holder.class);
    const member = before && memberIn(before, holder.member);
    if (!member) return;
    const others = before.members.filter((other) => other !== member);
    const place = before.members.indexOf(member);
    putMembers(draft, before, others.toSpliced(place, 0, ...replacement(member, others)));
  });
}
