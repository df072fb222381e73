import { addGame, dropGame, GAMES, readGame } from "@/features/games/records.ts";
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
import { NO_PROGRESS, withRound } from "./progress.ts";
import {
  ENROLMENTS,
  PROGRESS,
  pupilAt,
  putAssignment,
  readAssignment,
  roundsOf,
} from "./records.ts";
import { atStage, type Dealing, handedTo, roundGame } from "./rounds.ts";

/**
 * The result of joining or going on: the pupil's next game, none if they have finished, or a
 * refusal.
 */
export type RoundOutcome = { game?: string } | { barred: PupilRefusal };

/** How a pupil identifies themselves: by their own code, or by a name. */
export type PupilIdentity = Omit<Pupil, "id"> & { code?: string };

/** Adds a pupil unless they have joined already, and gives them their board. */
export function join(
  store: Store,
  id: string,
  arrival: PupilIdentity,
  dealing: Dealing,
): Promise<RoundOutcome> {
  return store.change(async (draft) => {
    const before = await readAssignment(draft, id);
    if (!before || before.stage === "closed") return { barred: before ? "closed" : "unknown" };
    const pupil = pupilFor(before, arrival, dealing);
    if (typeof pupil === "string") return { barred: pupil };
    const was = pupilIn(before, pupil.id);
    const assignment = pupil === was ? before : withPupil(before, pupil);
    if (assignment !== before) putAssignment(draft, assignment);
    if (was && was !== pupil) await leaveDevice(draft, id, was, assignment.pupils);
    return await boardFor(store, draft, [assignment, pupilIn(assignment, pupil.id)!], dealing);
  });
}

/**
 * Returns a pupil's unfinished round, or deals their next. By default the pupil is the last who
 * played on this device.
 */
export function nextRound(
  store: Store,
  id: string,
  { player, pupil: named }: { player: string; pupil?: string },
  dealing: Dealing,
): Promise<RoundOutcome> {
  return store.change(async (draft) => {
    const assignment = await readAssignment(draft, id);
    const pupil = assignment && pupilIn(assignment, named ?? await pupilAt(draft, player, id));
    if (pupil?.player !== player) return { barred: "unknown" };
    return await boardFor(store, draft, [assignment!, pupil], dealing);
  });
}

/** Makes a pupil the current one on a shared device. */
export function handOver(
  store: Store,
  id: string,
  { player, pupil: named }: { player: string; pupil?: string },
): Promise<void> {
  return store.change(async (draft) => {
    const assignment = await readAssignment(draft, id);
    const pupil = assignment && pupilIn(assignment, named);
    if (pupil?.player === player) draft.put(ENROLMENTS, [player, id], pupil.id);
  });
}

/** Renames a pupil, if they are still there. */
export function renamePupil(
  store: Store,
  id: string,
  pupilId: string,
  name: string,
): Promise<void> {
  return store.change(async (draft) => {
    const before = await readAssignment(draft, id);
    const pupil = before && pupilIn(before, pupilId);
    if (!pupil) return;
    const assignment = withPupil(before, { ...pupil, name });
    putAssignment(draft, assignment);
    const progress = await draft.read(PROGRESS, [id, pupilId]);
    const game = progress && await readGame(draft, progress.games.at(-1)!);
    if (game) draft.put(GAMES, [game.id], handedTo(game, pupilIn(assignment, pupilId)!));
  });
}

function pupilFor(
  assignment: Assignment,
  { code, ...arrival }: PupilIdentity,
  { random }: Dealing,
): Pupil | PupilRefusal {
  const known = code
    ? pupilIn(assignment, code)
    : pupilNamed(assignment, arrival.player, arrival.name);
  if (known) return known.player === arrival.player ? known : { ...known, player: arrival.player };
  if (code) return "unknown";
  if (assignment.pupils.length >= CLASS_LIMITS.pupils) return "full";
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
  const progress = await draft.read(PROGRESS, ids) ?? NO_PROGRESS;
  const rounds = await roundsOf(store, assignment.id);
  const round = progress.round + Number(progress.current.found === rounds[progress.round]?.length);
  draft.put(ENROLMENTS, [pupil.player, assignment.id], pupil.id);
  if (round >= rounds.length) return {};
  if (assignment.stage === "closed") return { barred: "closed" };
  const held = progress.games.length > 0
    ? await readGame(draft, progress.games.at(-1)!)
    : undefined;
  const unfinished = held && !isDecided(held) ? held : undefined;
  if (unfinished?.host === pupil.player) return { game: unfinished.id };
  // A game that moves to another device gets a new id, because in a frame the id is the credential.
  // A running start job knows only the old id, so the assignment's stage is applied here too.
  const game = unfinished
    ? { ...atStage(handedTo(unfinished, pupil), assignment.stage, dealing.now), id: dealing.id }
    : roundGame(assignment, pupil, [rounds, round], dealing);
  if (unfinished) dropGame(draft, unfinished);
  addGame(draft, game);
  const moved = { ...progress, games: [...progress.games, game.id] };
  draft.put(PROGRESS, ids, unfinished ? moved : withRound(progress, round, game.id));
  return { game: game.id };
}

/**
 * Drafts the change after a pupil leaves a device: another pupil on it becomes current, or its
 * enrolment is removed.
 */
export async function leaveDevice(
  draft: Draft,
  id: string,
  gone: Pupil,
  staying: readonly Pupil[],
): Promise<void> {
  if (await pupilAt(draft, gone.player, id) !== gone.id) return;
  const next = staying.findLast(({ player }) => player === gone.player);
  if (next) draft.put(ENROLMENTS, [gone.player, id], next.id);
  else draft.remove(ENROLMENTS, [gone.player, id]);
}
