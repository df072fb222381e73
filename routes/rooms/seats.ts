import { Hono } from "hono";
import { profileOf } from "@/features/account/profiles.ts";
import { changeGame } from "@/features/games/records.ts";
import type { StoredGame } from "@/features/games/stored_game.ts";
import { ANIMALS } from "@/game/animals.ts";
import { withChances } from "@/game/help/even.ts";
import { isGone, mayManage, mayOffer, removeSeat } from "@/game/leaving.ts";
import { GAME_LIMITS, HELPS } from "@/game/options.ts";
import { type Guest, occupantOf, offer, sit } from "@/game/seats.ts";
import { tableAt } from "@/game/table.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import {
  idIn,
  readChoice,
  readOptionalNumber,
  readPlayerName,
  readSwitch,
  readWhole,
} from "@/routes/fields.ts";
import { gameOr404, seatedPlayer, visibleGame } from "@/routes/games/access.ts";
import { boardAgain, showBoard } from "@/routes/games/board.tsx";
import { type Display, readDisplay } from "@/routes/games/play_forms.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { enrol } from "@/routes/middleware/player.ts";
import { Refusal } from "@/routes/refusal.ts";

interface AskedSeat extends Display {
  seat: string;
  occupant?: number;
  open: boolean;
}

/** Who sits in a room: taking a seat, removing one, and offering one to another device. */
export const rooms: Hono<Env> = new Hono<Env>();

rooms.post("/seats", ifRefused(boardAgain), form(readGuest), async (c) => {
  const guest = c.req.valid("form");
  const { id } = await visibleGame(c);
  const player = await enrol(c);
  const { chances } = await profileOf(c.get("deps").store, player);
  const outcome = await changeGame(c.get("deps").store, id, (game, now) => {
    const sat = sit(game, { ...guest, player }, now);
    // A seat that is taken over during a game keeps its chance of a hint.
    const inLobby = sat.game !== game && game.log.length === 0;
    return inLobby ? { game: withChances(sat.game, player, chances) } : sat;
  });
  return showBoard(c, gameOr404(outcome), guest);
});

rooms.post("/removals", ifRefused(boardAgain), form(readSeat), async (c) => {
  const asked = c.req.valid("form");
  const outcome = await changeGame(c.get("deps").store, idIn(c), (game, now) => {
    if (hasChangedHands(c, game, asked)) return { game };
    return removeSeat(game, managedSeat(c, game, asked.seat, now, mayManage), now);
  });
  return showBoard(c, gameOr404(outcome), asked);
});

rooms.post("/offers", ifRefused(boardAgain), form(readSeat), async (c) => {
  const asked = c.req.valid("form");
  const outcome = await changeGame(c.get("deps").store, idIn(c), (game, now) => {
    if (hasChangedHands(c, game, asked)) return { game };
    return offer(game, managedSeat(c, game, asked.seat, now, mayOffer), asked.open, now);
  });
  return showBoard(c, gameOr404(outcome), asked);
});

function readGuest(fields: URLSearchParams): Display & Omit<Guest, "player"> {
  const number = readOptionalNumber(fields.get("seat"));
  return {
    ...readDisplay(fields),
    ...readPlayerName(fields),
    animal: readChoice(fields.get("animal"), "animal", ANIMALS),
    help: readChoice(fields.get("help"), "help", HELPS),
    another: readSwitch(fields.get("another"), "another"),
    seat: number && number - 1,
  };
}

function readSeat(fields: URLSearchParams): AskedSeat {
  const open = readSwitch(fields.get("open"), "open") ?? true;
  const seat = fields.get("seat")?.trim() || "0";
  return {
    ...readDisplay(fields),
    seat,
    occupant: readOptionalNumber(fields.get("occupant")),
    open,
  };
}

// Starting a room removes its free seats, so a seat's number may also be past the last seat.
function hasChangedHands(c: Ctx, game: StoredGame, { seat, occupant }: AskedSeat): boolean {
  seatedPlayer(c, game);
  if (occupant === undefined) return false;
  const at = readWhole(seat, "seat", [1, GAME_LIMITS.seats])! - 1;
  return at >= game.seats.length || occupant !== occupantOf(game, at);
}

// A seat that is already gone is accepted, so that a repeated request is no error.
function managedSeat(
  c: Ctx,
  game: StoredGame,
  typed: string,
  now: number,
  may: typeof mayOffer,
): number {
  const player = seatedPlayer(c, game);
  const seat = readWhole(typed, "seat", [1, game.seats.length])! - 1;
  if (may(game, tableAt(game, now), player, seat) || isGone(game, seat, now)) return seat;
  throw new Refusal(403, "problems.notAway");
}
