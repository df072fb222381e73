import { addGame, changeGame, dropGame, readGame } from "@/features/games/records.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { isDecided } from "@/game/table.ts";
import type { Draft } from "@/store/draft.ts";
import type { Store } from "@/store/store.ts";
import {
  type Assignment,
  CLASS_LIMITS,
  newCode,
  type Pupil,
  pupilIn,
  pupilNamed,
  type PupilRefusal,
  withPupil,
} from "./assignment.ts";
import { readClass } from "./class_records.ts";
import {
  leaveDevice,
  makeCurrent,
  markPresent,
  type PupilAtDevice,
  pupilAtDevice,
} from "./devices.ts";
import { NO_PROGRESS, showsResult, tryInHand, withRetake, withRound } from "./progress.ts";
import { PROGRESS, progressOf, putAssignment, readAssignment, roundsOf } from "./records.ts";
import { type CardHolder, memberIn, playerOf } from "./roster.ts";
import { atStage, type Dealing, handedTo, reopened, roundGame } from "./rounds.ts";

/**
 * The result of joining or going on: the pupil's next game, none if they have finished, or a
 * refusal.
 */
export type RoundOutcome = { game?: string } | { barred: PupilRefusal };

/** How a pupil with no class identifies themselves: by their own code, or by a name. */
export type PupilIdentity = Omit<Pupil, "id"> & { code?: string };

/** Adds a pupil or a member unless they have joined already, and gives them their board. */
export function join(
  store: Store,
  id: string,
  arrival: PupilIdentity | CardHolder,
  dealing: Dealing,
): Promise<RoundOutcome> {
  return store.change(async (draft) => {
    const before = await readAssignment(draft, id);
    if (!before || before.stage === "closed") return { barred: before ? "closed" : "unknown" };
    const pupil = "member" in arrival
      ? await pupilForMember(draft, before, arrival)
      : await pupilFor(draft, before, arrival, dealing);
    if (typeof pupil === "string") return { barred: pupil };
    const was = pupilIn(before, pupil.id);
    if (!was && before.locked) return { barred: "locked" };
    if (!was && before.pupils.length >= CLASS_LIMITS.pupils) return { barred: "full" };
    const assignment = pupil === was ? before : withPupil(before, pupil);
    if (assignment !== before) putAssignment(draft, assignment);
    if (was && was !== pupil) await leaveDevice(draft, id, was, assignment.pupils);
    await makeCurrent(draft, id, pupil);
    if ("code" in arrival) await markPresent(draft, id, pupil);
    return await boardFor(store, draft, [assignment, pupilIn(assignment, pupil.id)!], dealing);
  });
}

/** Returns a pupil's unfinished round, or deals their next. */
export function nextRound(
  store: Store,
  id: string,
  asked: PupilAtDevice,
  dealing: Dealing,
): Promise<RoundOutcome> {
  return store.change(async (draft) => {
    const assignment = await readAssignment(draft, id);
    const pupil = assignment && await pupilAtDevice(draft, assignment, asked);
    if (!pupil) return { barred: "unknown" };
    await makeCurrent(draft, id, pupil);
    return await boardFor(store, draft, [assignment, pupil], dealing);
  });
}

/** Begins another try for a pupil who has finished. A repeated request gets the board of that try. */
export function retake(
  store: Store,
  id: string,
  asked: PupilAtDevice,
  dealing: Dealing,
): Promise<RoundOutcome> {
  return store.change(async (draft) => {
    const assignment = await readAssignment(draft, id);
    const pupil = assignment && await pupilAtDevice(draft, assignment, asked);
    if (!pupil) return { barred: "unknown" };
    const progress = await progressOf(draft, id, pupil.id);
    if (!progress) return { barred: "unknown" };
    if (assignment.stage === "closed") return { barred: "closed" };
    const hasFinished = tryInHand(progress).found === assignment.total;
    if (!hasFinished && !progress.first) return { barred: "unfinished" };
    if (hasFinished && !showsResult(progress)) return { barred: "unknown" };
    if (hasFinished) draft.put(PROGRESS, [id, pupil.id], withRetake(progress));
    await makeCurrent(draft, id, pupil);
    return await boardFor(store, draft, [assignment, pupil], dealing);
  });
}

/** Stores a game in which a pupil practises, and notes it so that it is deleted with them. */
export function addPractice(
  store: Store,
  id: string,
  pupil: string,
  game: StoredGame,
): Promise<void> {
  return store.change(async (draft) => {
    const progress = await progressOf(draft, id, pupil);
    if (!progress || await readGame(draft, game.id)) return;
    addGame(draft, { ...game, practiceOf: id });
    draft.put(PROGRESS, [id, pupil], {
      ...progress,
      practice: [...progress.practice ?? [], game.id],
    });
  });
}

/** Renames a pupil, if they are still there, in the report and in each of their rounds. */
export async function renamePupil(
  store: Store,
  id: string,
  pupilId: string,
  name: string,
): Promise<void> {
  const renamed = await store.change(async (draft) => {
    const before = await readAssignment(draft, id);
    const pupil = before && pupilIn(before, pupilId);
    if (!pupil) return;
    const assignment = withPupil(before, { ...pupil, name });
    putAssignment(draft, assignment);
    return pupilIn(assignment, pupilId)!.name;
  });
  if (!renamed) return;
  for (const gameId of (await progressOf(store, id, pupilId))?.games ?? []) {
    await changeGame(store, gameId, (game) => {
      const seats = [{ ...game.seats[0], name: renamed }];
      return { game: { ...game, seats, edits: game.edits + 1 } };
    });
  }
}

// The class is read in the same commit, so that a member who is being removed cannot join.
async function pupilForMember(
  draft: Draft,
  assignment: Assignment,
  holder: CardHolder,
): Promise<Pupil | PupilRefusal> {
  const schoolClass = assignment.class === holder.class
    ? await readClass(draft, holder.class)
    : undefined;
  const member = schoolClass && memberIn(schoolClass, holder.member);
  if (!member) return "no-card";
  const { id, name, animal } = member;
  return pupilIn(assignment, id) ?? { id, name, animal, player: playerOf(holder) };
}

async function pupilFor(
  draft: Draft,
  assignment: Assignment,
  { code, ...arrival }: PupilIdentity,
  { random }: Dealing,
): Promise<Pupil | PupilRefusal> {
  if (code) {
    const known = pupilIn(assignment, code);
    if (!known) return "unknown";
    return known.player === arrival.player ? known : { ...known, player: arrival.player };
  }
  const namesake = pupilNamed(assignment, arrival.player, arrival.name);
  if (namesake) {
    const progress = await progressOf(draft, assignment.id, namesake.id) ?? NO_PROGRESS;
    const hasFinished = progress.first || tryInHand(progress).found === assignment.total;
    return hasFinished ? "name-taken" : namesake;
  }
  let id = newCode(random);
  while (pupilIn(assignment, id)) id = newCode(random);
  return { id, ...arrival };
}

async function boardFor(
  store: Store,
  draft: Draft,
  [assignment, pupil]: [Assignment, Pupil],
  dealing: Dealing,
): Promise<RoundOutcome> {
  const ids = [assignment.id, pupil.id];
  const progress = await draft.read(PROGRESS, ids) ??
    { ...NO_PROGRESS, inClass: assignment.class !== undefined };
  const rounds = await roundsOf(store, assignment.id);
  const round = progress.round + Number(progress.current.found === rounds[progress.round]?.length);
  if (round >= rounds.length) return {};
  if (assignment.stage === "closed") return { barred: "closed" };
  const held = progress.games.length > 0
    ? await readGame(draft, progress.games.at(-1)!)
    : undefined;
  const unfinished = held && (isDecided(held) ? reopened(held) : held);
  if (unfinished === held && held?.host === pupil.player) return { game: held.id };
  // A game that moves to another device gets a new id, because in a frame the id is the credential.
  // A running start job knows only the old id, so the assignment's stage is applied here too.
  const game = unfinished
    ? { ...atStage(handedTo(unfinished, pupil), assignment.stage, dealing.now), id: dealing.id }
    : roundGame(assignment, pupil, [rounds, round], dealing);
  if (unfinished) dropGame(draft, unfinished);
  addGame(draft, game);
  const moved = { ...progress, games: [...progress.games, game.id] };
  draft.put(PROGRESS, ids, unfinished ? moved : withRound(progress, round, game));
  return { game: game.id };
}
