import type { StoredGame } from "@/features/games/stored_game.ts";
import { readingOf } from "@/game/deal.ts";
import type { Pair } from "@/game/game.ts";
import { MOVE } from "@/game/log.ts";
import { sharedReadings } from "@/game/misses.ts";
import { type Random, shuffled } from "@/game/random.ts";
import { finalTable, logged } from "@/game/table.ts";
import type { Assignment, Pupil } from "./assignment.ts";
import type { Round } from "./game_fields.ts";

/** What a round's game needs besides its pairs. */
export interface Dealing {
  id: string;
  now: number;
  random: Random;
}

/**
 * Splits pairs into rounds of `size`. Each has at least two, and pairs with an identical card go
 * into different rounds where possible.
 */
export function splitIntoRounds(pairs: readonly Pair[], size: number): Pair[][] {
  const rounds = sizesOf(pairs.length, size).map((room) => ({ room, pairs: [] as Pair[] }));
  const clashing = mostSharedFirst(pairs);
  for (const pair of clashing) {
    const clashes = ({ pairs }: { pairs: Pair[] }) =>
      pairs.filter((one) => shareACard(one, pair)).length;
    const [best] = rounds.filter(({ room }) => room > 0)
      .sort((one, other) => clashes(one) - clashes(other) || other.room - one.room);
    best.pairs.push(pair);
    best.room--;
  }
  const rest = pairs.filter((pair) => !clashing.includes(pair));
  return rounds.map(({ room, pairs }) => [...pairs, ...rest.splice(0, room)]);
}

/** Deals a pupil one of the rounds, counted from 0, in a shuffle of their own. */
export function roundGame(
  assignment: Assignment,
  { id: pupil, name, animal, player }: Pupil,
  [rounds, index]: [Pair[][], number],
  { id, now, random }: Dealing,
): StoredGame {
  const pairs = rounds[index];
  return {
    id,
    title: assignment.title,
    pairs,
    cards: shuffled([...Array(pairs.length * 2).keys()], random),
    options: { ...assignment.options, pairs: pairs.length },
    host: player,
    seats: [{ name, animal, player }],
    starter: 0,
    createdAt: now,
    log: [],
    edits: 0,
    round: roundAt(assignment, pupil, rounds, index),
    ...assignment.stage === "waiting" && { waitsForStart: true },
  };
}

/** Applies an assignment's stage to a round's game: starts it, or ends it. */
export function atStage(game: StoredGame, stage: Assignment["stage"], now: number): StoredGame {
  const { phase } = finalTable(game);
  if (stage === "running" && phase === "waiting") return logged(game, MOVE.open, now);
  if (stage !== "closed" || phase === "over") return game;
  const closed: StoredGame = { ...game, round: game.round && { ...game.round, closed: true } };
  return logged(closed, MOVE.resign, now);
}

/** Returns a round that a closing cut short, as it stood before that. Any other gives nothing. */
export function reopened(game: StoredGame): StoredGame | undefined {
  const { round, log } = game;
  return round?.closed &&
    { ...game, round: { ...round, closed: undefined }, log: log.slice(0, -2) };
}

/** Updates a round's game with its pupil's current name and device. */
export function handedTo(game: StoredGame, { name, animal, player }: Pupil): StoredGame {
  return { ...game, host: player, seats: [{ name, animal, player }], edits: game.edits + 1 };
}

function roundAt(assignment: Assignment, pupil: string, rounds: Pair[][], index: number): Round {
  const own = rounds[index].flat().map(readingOf);
  return {
    assignment: assignment.id,
    pupil,
    number: index + 1,
    rounds: rounds.length,
    before: rounds.slice(0, index).flat().length,
    total: assignment.total,
    waits: assignment.stage === "waiting",
    live: assignment.live,
    shared: sharedReadings(rounds.flat()).filter((reading) => own.includes(reading)),
  };
}

// If the last round would have one pair, it takes one from the round before, or is merged into it.
function sizesOf(count: number, size: number): number[] {
  const sizes = Array.from(
    { length: Math.ceil(count / size) },
    (_, at) => Math.min(size, count - at * size),
  );
  if (sizes.at(-1)! >= 2) return sizes;
  return [...sizes.slice(0, -2), ...size > 2 ? [size - 1, 2] : [3]];
}

function mostSharedFirst(pairs: readonly Pair[]): Pair[] {
  const readings = pairs.flatMap((pair) =>
    [...new Set(pair.map(readingOf))].map((key) => ({ key, pair }))
  );
  const groups = [...Map.groupBy(readings, ({ key }) => key).values()];
  const shared = groups.filter(({ length }) => length > 1).sort((one, other) =>
    other.length - one.length
  );
  return [...new Set(shared.flat().map(({ pair }) => pair))];
}

function shareACard(one: Pair, other: Pair): boolean {
  return one.some((face) => other.some((its) => readingOf(its) === readingOf(face)));
}
