import { isArtDeck } from "@/decks/art.ts";
import { wasMadeBy } from "@/features/decks/deck_index.ts";
import { copyMedia } from "@/features/decks/media.ts";
import { changeGame } from "@/features/games/records.ts";
import type { Pair } from "@/game/game.ts";
import type { Random } from "@/game/random.ts";
import type { Draft } from "@/store/draft.ts";
import type { Store } from "@/store/store.ts";
import { type Assignment, CLASS_LIMITS, newCode } from "./assignment.ts";
import { changeAssignments, readClass } from "./class_records.ts";
import type { Planned } from "./planning.ts";
import {
  CLASS_CODES,
  putAssignment,
  readAssignment,
  ROUNDS,
  standingOf,
  TEACHING,
} from "./records.ts";
import { atStage } from "./rounds.ts";

/**
 * Stores an assignment under a code that no other has, unless it is there already or its class has too
 * many. `copied` is the bytes of the media that it takes from another person's deck.
 */
export async function addAssignment(
  store: Store,
  { assignment: planned, rounds }: Planned,
  copied: number,
  random: Random,
): Promise<"full" | undefined> {
  const { id, owner } = planned;
  if (await readAssignment(store, id)) return;
  if (await isClassFull(store, planned)) return "full";
  // The teacher's index is written first, so that erasing them also finds a half-created
  // assignment.
  await store.change((draft) => draft.put(TEACHING, [owner, id], true));
  const deck = await deckOfMedia(store, planned, rounds.flat());
  const source = planned.source ?? (deck === id ? planned.options.deck : undefined);
  return await store.change(async (draft) => {
    if (await readAssignment(draft, id)) return;
    if (await isClassFull(draft, planned)) return "full";
    let code = newCode(random);
    while (await draft.read(CLASS_CODES, [code])) code = newCode(random);
    if (copied > 0) draft.put(TEACHING, [owner, id], copied);
    draft.put(CLASS_CODES, [code], id);
    draft.put(ROUNDS, [id], rounds);
    putAssignment(draft, { ...planned, options: { ...planned.options, deck }, source, code });
    if (planned.class) await changeAssignments(draft, planned.class, (set) => [...set, id]);
  });
}

/** What can be changed in an assignment that has been set. */
export type Settings = Partial<
  Pick<Assignment, "title" | "due" | "locked" | "nicknames" | "repeat">
>;

/** Changes the settings that are given. A `due` that is given as undefined removes the date. */
export async function changeSettings(store: Store, id: string, settings: Settings): Promise<void> {
  await rewrite(store, id, () => settings);
}

/** Opens a closed assignment again. A round that the closing cut short goes on when its pupil comes back. */
export async function reopen(store: Store, id: string): Promise<void> {
  await rewrite(
    store,
    id,
    ({ stage }) => stage === "closed" ? { stage: "running", untold: undefined } : {},
  );
}

/**
 * Starts or closes an assignment, and then each pupil's game. If it is interrupted, it can be run
 * again.
 */
export async function moveToStage(
  store: Store,
  id: string,
  wanted: "running" | "closed",
): Promise<void> {
  const moved = await rewrite(store, id, ({ stage }) => {
    if (stage === "closed") return { untold: true };
    return { stage: wanted, untold: true, closedAt: wanted === "closed" ? store.now() : undefined };
  });
  if (!moved) return;
  const { progress } = await standingOf(store, moved);
  await Promise.all(
    [...progress.values()].map(({ games }) =>
      changeGame(store, games.at(-1)!, (game, now) => ({ game: atStage(game, moved.stage, now) }))
    ),
  );
  await rewrite(
    store,
    id,
    ({ stage, untold }) => ({ untold: stage === moved.stage ? undefined : untold }),
  );
}

async function isClassFull(
  from: Store | Draft,
  { class: id }: Pick<Assignment, "class">,
): Promise<boolean> {
  const set = id && (await readClass(from, id))?.assignments || [];
  return set.length >= CLASS_LIMITS.assignments;
}

// Another person can erase their deck's pictures and sounds, so those are copied.
async function deckOfMedia(
  store: Store,
  { id, owner, options: { deck } }: Omit<Assignment, "code">,
  pairs: Pair[],
): Promise<string> {
  if (isArtDeck(deck) || await wasMadeBy(store, deck, owner)) return deck;
  await copyMedia(store, pairs.flat(), { from: deck, to: id });
  return id;
}

function rewrite(
  store: Store,
  id: string,
  change: (assignment: Assignment) => Partial<Assignment>,
): Promise<Assignment | undefined> {
  return store.change(async (draft) => {
    const before = await readAssignment(draft, id);
    const after = before && { ...before, ...change(before), edits: before.edits + 1 };
    if (after) putAssignment(draft, after);
    return after;
  });
}
