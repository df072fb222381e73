import type { StoredGame } from "@/features/games/stored_game.ts";
import { cardAt, layoutOf } from "@/game/layout.ts";
import { GAME_LIMITS } from "@/game/options.ts";
import { type Reason, REASONS } from "@/game/play.ts";
import { LONGEST_RUN } from "@/game/run.ts";
import { plain, quoted, readOptionalNumber, readSwitch, readWhole } from "@/routes/fields.ts";
import { Refusal } from "@/routes/refusal.ts";

/** How a player wants the board shown after an action. */
export interface Display {
  plane?: number;
  typing: boolean;
  /** The place that was typed. */
  at?: string;
}

/** A pick as it was sent; whether it names a card depends on the game's board. */
export interface PickForm extends Display {
  card?: string;
  /** The cards that were pressed before it, whose answers had not come yet. */
  earlier: string[];
  /** The turn that it is meant for. */
  turn?: number;
  /** How many picks the board had seen. */
  since?: number;
}

/** A tick, and the board that sent it. */
export interface TickForm extends Display {
  /** Whether to end the wait at once. */
  now?: boolean;
  /** The stamp of that board. */
  stamp?: number;
  /** How many picks that board had seen. */
  since?: number;
}

const PLACE = /^[([]?\s*(\d{1,4})\s*(?:[\s,;x×、–-])\s*(\d{1,4})\s*[)\]]?$/;

/** Reads how the board is to be shown. */
export function readDisplay(fields: URLSearchParams): Display {
  const typing = fields.has("at") || fields.has("typing");
  return { plane: readOptionalNumber(fields.get("plane")), typing, at: plain(fields.get("at")) };
}

/** Reads the query of a game's page, which may tell why the last action changed nothing. */
export function readPage(fields: URLSearchParams): Display & { ignored?: Reason } {
  return { ...readDisplay(fields), ignored: REASONS.find((is) => is === fields.get("ignored")) };
}

/** Reads a pick. */
export function readPick(fields: URLSearchParams): PickForm {
  const earlier = plain(fields.get("earlier"))?.split(",") ?? [];
  if (earlier.length >= LONGEST_RUN) {
    throw new Refusal(413, (t) => t("problems.longRun", { most: LONGEST_RUN }));
  }
  return {
    ...readDisplay(fields),
    card: plain(fields.get("card")),
    earlier,
    turn: readWhole(fields.get("turn"), "turn", [0, GAME_LIMITS.picks]),
    since: readSince(fields),
  };
}

/** Reads a tick. */
export function readTick(fields: URLSearchParams): TickForm {
  const now = readSwitch(fields.get("now"), "now");
  return {
    ...readDisplay(fields),
    now,
    stamp: readOptionalNumber(fields.get("stamp")),
    since: readSince(fields),
  };
}

/** Returns the cards of a game that a pick names. */
export function cardsMeant(game: StoredGame, pick: PickForm): { card: number; earlier: number[] } {
  const numbered = (typed?: string) => readWhole(typed, "card", [0, game.cards.length - 1]);
  const earlier = pick.earlier.flatMap((typed) => numbered(typed) ?? []);
  return { card: numbered(pick.card) ?? cardTyped(game, pick), earlier };
}

function readSince(fields: URLSearchParams): number | undefined {
  return readWhole(fields.get("since"), "since", [0, GAME_LIMITS.picks]);
}

function cardTyped(game: StoredGame, { at, plane }: PickForm): number {
  if (at === undefined) throw new Refusal(422, "problems.noCard", "at");
  const [, row, column] = at.replace(/\s+/g, " ").match(PLACE)?.map(Number) ?? [];
  if (row === undefined) {
    throw new Refusal(422, (t) => t("problems.notAPlace", { typed: quoted(at) }), "at");
  }
  const layout = layoutOf(game.options);
  const meant = cardAt(layout, { plane: nearestPlane(game, plane), row, column });
  if (meant !== undefined) return meant;
  const { rows, columns } = layout;
  throw new Refusal(422, (t) => t("problems.offBoard", { row, column, rows, columns }), "at");
}

/** Returns the plane nearest to one that is asked for, since showing it changes nothing. */
export function nearestPlane({ options }: StoredGame, plane: number = 1): number {
  return Math.min(Math.max(plane, 1), options.planes);
}
