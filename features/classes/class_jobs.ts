import { keepDeck } from "@/features/decks/records.ts";
import { PLAYING } from "@/features/games/unfinished.ts";
import { learningData } from "@/features/learning/personal_data.ts";
import { renewLearning } from "@/features/learning/records.ts";
import type { Kind } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import {
  AS_LONG_AS_A_CLASS,
  CARDS,
  CLASS_INDEX,
  CLASSES,
  putMembers,
  readClass,
  unlistMember,
} from "./class_records.ts";
import { eraseAssignment, removePupil } from "./erasing.ts";
import { renamePupil } from "./pupils.ts";
import {
  ASSIGNMENTS,
  CLASS_CODES,
  PROGRESS,
  readAssignment,
  ROUNDS,
  roundsOf,
  TEACHING,
} from "./records.ts";
import { type CardHolder, memberIn, playerOf } from "./roster.ts";

/** Returns the id under which a job for one member is stored. */
export function jobIdOf(holder: CardHolder): string {
  return `${holder.class}-${holder.member}`;
}

/** Gives a member's present name to their work in each assignment. */
export async function spreadName(store: Store, jobId: string): Promise<void> {
  const [id, member] = jobId.split("-");
  // The member may be renamed again while this runs, and that request starts no second job.
  let spread: string | undefined;
  while (true) {
    const schoolClass = await readClass(store, id);
    const name = schoolClass && memberIn(schoolClass, member)?.name;
    if (!name || name === spread) return;
    for (const assignment of schoolClass.assignments) {
      await renamePupil(store, assignment, member, name);
    }
    spread = name;
  }
}

/** Deletes a member with their card, their games and their results. */
export async function eraseMember(store: Store, jobId: string): Promise<void> {
  const [id, member] = jobId.split("-");
  await unlistMember(store, { class: id, member });
  for (const assignment of (await readClass(store, id))?.assignments ?? []) {
    await removePupil(store, assignment, member);
  }
  await eraseLearning(store, playerOf({ class: id, member }));
}

/** Deletes a class with its members and assignments. The class goes last, for a second run to find. */
export async function eraseClass(store: Store, id: string): Promise<void> {
  for (const member of (await readClass(store, id))?.members ?? []) {
    await store.remove(CARDS, [member.card]);
    await eraseLearning(store, playerOf({ class: id, member: member.id }));
  }
  await store.change(async (draft) => {
    const before = await readClass(draft, id);
    if (before) putMembers(draft, before, []);
  });
  const schoolClass = await readClass(store, id);
  if (!schoolClass) return;
  for (const assignment of schoolClass.assignments) await eraseAssignment(store, assignment);
  await store.remove(CLASS_INDEX, [schoolClass.owner, id]);
  await store.remove(CLASSES, [id]);
}

/** Renews all the records of a class, and of the decks that it uses. */
export async function keepClass(store: Store, id: string): Promise<void> {
  const [schoolClass, renewedAt] = [await readClass(store, id), store.now()];
  if (!schoolClass) return;
  await store.renew(CLASS_INDEX, [schoolClass.owner, id]);
  for (const { id: member, card } of schoolClass.members) {
    await store.renew(CARDS, [card]);
    await renewLearning(store, playerOf({ class: id, member }));
  }
  for (const deck of schoolClass.decks ?? []) await keepGivenDeck(store, deck.id);
  for (const assignment of schoolClass.assignments) await keepAssignment(store, assignment);
  await store.change(async (draft) => {
    const latest = await readClass(draft, id);
    if (latest) draft.put(CLASSES, [id], { ...latest, renewedAt });
  });
}

/** Keeps an assignment, its results and its deck for as long as a class is kept. */
export async function keepAssignment(store: Store, id: string): Promise<void> {
  const assignment = await readAssignment(store, id);
  if (!assignment) return;
  const keep = keeperIn(store);
  await keep(ASSIGNMENTS, [id]);
  await keep(ROUNDS, [id]);
  await keep(CLASS_CODES, [assignment.code]);
  await keep(TEACHING, [assignment.owner, id]);
  for (const pupil of assignment.pupils) await keep(PROGRESS, [id, pupil.id]);
  await keepDeck(store, assignment.options.deck, (await roundsOf(store, id)).flat(2), keep);
}

/** Keeps a deck that a class has been given to learn for as long as a class is kept. */
export function keepGivenDeck(store: Store, deck: string): Promise<void> {
  return keepDeck(store, deck, [], keeperIn(store));
}

async function eraseLearning(store: Store, learner: string): Promise<void> {
  await learningData.erase(store, learner);
  // A round that has expired leaves its entry here.
  await store.clear(PLAYING, [learner]);
}

function keeperIn(store: Store): <T>(kind: Kind<T>, ids: string[]) => Promise<boolean> {
  return (kind, ids) => store.renew({ ...kind, ...AS_LONG_AS_A_CLASS }, ids);
}
