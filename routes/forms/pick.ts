import { cardAt, type Layout } from "../../game/layout.ts";
import { GAME_LIMITS } from "../../game/options.ts";
import { Refusal } from "../http/refusal.ts";
import { plain, quoted, readWhole } from "./fields.ts";

const PLACE = /^[([]?\s*(\d{1,4})\s*(?:[\s,;x×、–-])\s*(\d{1,4})\s*[)\]]?$/;

/** Reads the card that a pick names, by its number or as "row column" on the plane shown. */
export function readCard(form: URLSearchParams, layout: Layout): number {
  const card = readWhole(form, "card", [0, layout.perPlane * layout.planes - 1]);
  if (card !== undefined) return card;
  const typed = plain(form, "at");
  if (typed === undefined) throw new Refusal(422, (t) => t("problems.noCard"), "at");
  const [, row, column] = typed.replace(/\s+/g, " ").match(PLACE)?.map(Number) ?? [];
  if (row === undefined) {
    throw new Refusal(422, (t) => t("problems.notAPlace", { typed: quoted(typed) }), "at");
  }
  const typedCard = cardAt(layout, { plane: readPlane(form, layout) ?? 1, row, column });
  if (typedCard !== undefined) return typedCard;
  throw new Refusal(
    422,
    (t) => t("problems.offBoard", { row, column, rows: layout.rows, columns: layout.columns }),
    "at",
  );
}

/** Reads the turn that a pick is meant for. */
export function readTurn(form: URLSearchParams): number | undefined {
  return readWhole(form, "turn", [0, GAME_LIMITS.picks]);
}

/** Reads the plane to show, taking the nearest that exists, since it changes nothing. */
export function readPlane(form: URLSearchParams, { planes }: Layout): number | undefined {
  const plane = parseInt(plain(form, "plane") ?? "");
  return Number.isNaN(plane) ? undefined : Math.min(Math.max(plane, 1), planes);
}

/** Reads the stamp of the board that a tick was sent from, if it names one. */
export function readStamp(form: URLSearchParams): number | undefined {
  const stamp = parseInt(form.get("stamp") ?? "");
  return Number.isNaN(stamp) ? undefined : stamp;
}
