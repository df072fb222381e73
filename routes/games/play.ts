import { Hono } from "hono";
import { makeMove } from "@/features/games/moves.ts";
import { changeGame } from "@/features/games/records.ts";
import { resign } from "@/game/leaving.ts";
import { proceed } from "@/game/play.ts";
import { pickRun } from "@/game/run.ts";
import { start } from "@/game/start.ts";
import { awaitedAt, tick } from "@/game/tick.ts";
import type { Env } from "@/routes/env.ts";
import { idIn } from "@/routes/fields.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { gameOr404, seatedPlayer } from "./access.ts";
import { boardAgain, showBoard } from "./board.tsx";
import { cardsMeant, readDisplay, readPick, readTick } from "./play_forms.ts";

const LONGEST_HOLD_MS = 2000;

/** The actions of play; each validates its form, changes the game, and shows the board. */
export const play: Hono<Env> = new Hono<Env>();

play.post("/flips", ifRefused(boardAgain), form(readPick), async (c) => {
  const asked = c.req.valid("form");
  const outcome = await makeMove(c.get("deps").store, idIn(c), (game, now) => {
    const player = seatedPlayer(c, game);
    // Only the game's own board can say which card a number or a typed place names.
    const { card, earlier } = cardsMeant(game, asked);
    const run = { player, card, earlier, turn: asked.turn, since: asked.since };
    return { ...pickRun(game, run, now), card };
  });
  return showBoard(c, gameOr404(outcome), asked);
});

// No timer on the server changes a game. A waiting board posts a tick, which is held until the
// change is due.
play.post("/ticks", ifRefused(boardAgain), form(readTick), async (c) => {
  const { deps: { store, clock, random }, instance: { heldTicks } } = c.var;
  const asked = c.req.valid("form");
  const standing = await changeGame(store, idIn(c), (game, now) => {
    const player = seatedPlayer(c, game);
    const after = asked.now ? proceed(game, player, now, asked.since).game : game;
    return { game: after, due: after === game ? awaitedAt(game, now, asked.stamp) : Infinity };
  });
  const { game, due } = gameOr404(standing);
  // The player has cut the wait short, or there is nothing to wait for.
  if (due === Infinity) return showBoard(c, { game }, asked);
  await heldTicks.until(Math.min(due, clock.now() + LONGEST_HOLD_MS));
  const ticked = await makeMove(store, game.id, (game, now) => tick(game, now, random));
  return showBoard(c, gameOr404(ticked), asked);
});

play.post("/start", ifRefused(boardAgain), form(readDisplay), async (c) => {
  const outcome = await changeGame(c.get("deps").store, idIn(c), (game, now) => {
    return start(game, seatedPlayer(c, game), now);
  });
  return showBoard(c, gameOr404(outcome), c.req.valid("form"));
});

play.post("/resignation", ifRefused(boardAgain), form(readDisplay), async (c) => {
  const outcome = await changeGame(c.get("deps").store, idIn(c), (game, now) => {
    return resign(game, seatedPlayer(c, game), now);
  });
  return showBoard(c, gameOr404(outcome), c.req.valid("form"));
});
