import type { Game } from "../../game/game.ts";
import { cardAt, layoutOf } from "../../game/layout.ts";
import { GAME_LIMITS } from "../../game/options.ts";
import { type Reason, REASONS } from "../../game/play.ts";
import { plain, quoted, readHint, readSwitch, readWhole } from "../fields.ts";
import { Refusal } from "../refusal.ts";

/** How a player wants the board shown after an action. */
export interface Shown {
  plane?: number;
  typing: boolean;
}

/** A pick as it was sent; whether it names a card depends on the game's board. */
export interface PickForm extends Shown {
  card?: string;
  at?: string;
  turn?: number;
}

const PLACE = /^[([]?\s*(\d{1,4})\s*(?:[\s,;x×、–-])\s*(\d{1,4})\s*[)\]]?$/;

/** Reads how the board is to be shown. */
export function readShown(fields: URLSearchParams): Shown {
  return { plane: readHint(fields.get("plane")), typing: fields.has("at") || fields.has("typing") };
}

/** Reads the query of a game's page, which may tell why the last action changed nothing. */
export function readPage(fields: URLSearchParams): Shown & { ignored?: Reason } {
  return { ...readShown(fields), ignored: REASONS.find((is) => is === fields.get("ignored")) };
}

/** Reads a pick. */
export function readPick(fields: URLSearchParams): PickForm {
  const turn = readWhole(fields.get("turn"), "turn", [0, GAME_LIMITS.picks]);
  return {
    ...readShown(fields),
    card: plain(fields.get("card")),
    at: plain(fields.get("at")),
    turn,
  };
}

/** Reads a tick: whether to end the wait at once, and the stamp of the board that sent it. */
export function readTick(fields: URLSearchParams): Shown & { now?: boolean; stamp?: number } {
  const now = readSwitch(fields.get("now"), "now");
  return { ...readShown(fields), now, stamp: readHint(fields.get("stamp")) };
}

/** Returns the card that a pick names, by its number or as "row column" on the plane shown. */
export function cardMeant(game: Game, { card, at, plane }: PickForm): number {
  if (card !== undefined) return readWhole(card, "card", [0, game.cards.length - 1])!;
  if (at === undefined) throw new Refusal(422, "problems.noCard", "at");
  const [, row, column] = at.replace(/\s+/g, " ").match(PLACE)?.map(Number) ?? [];
  if (row === undefined) {
    throw new Refusal(422, (t) => t("problems.notAPlace", { typed: quoted(at) }), "at");
  }
  const layout = layoutOf(game.options);
  const meant = cardAt(layout, { plane: nearestPlane(game, plane) ?? 1, row, column });
  if (meant !== undefined) return meant;
  const { rows, columns } = layout;
  throw new Refusal(422, (t) => t("problems.offBoard", { row, column, rows, columns }), "at");
}

/** Returns the plane nearest to one that is asked for, since showing it changes nothing. */
export function nearestPlane({ options }: Game, plane: number | undefined): number | undefined {
  return plane === undefined ? undefined : Math.min(Math.max(plane, 1), options.planes);
}
