import type { MiddlewareHandler } from "hono";
import { createMiddleware } from "hono/factory";
import type { Deck } from "../../decks/deck.ts";
import { readDeck } from "../../store/records/decks.ts";
import type { Ctx, Env } from "../env.ts";
import { idIn } from "../fields.ts";
import { found, Refusal } from "../refusal.ts";

/** Loads the deck in the path, which anyone who has its link may see. */
export async function visibleDeck(c: Ctx): Promise<Deck> {
  return found(await readDeck(c.var.world.store, idIn(c)));
}

/** Refuses with 403 anyone but the maker of the deck in the path, before any upload is read. */
export const ownerOnly: MiddlewareHandler<Env> = createMiddleware<Env>(async (c, next) => {
  if ((await visibleDeck(c)).owner !== c.var.player) throw new Refusal(403, "problems.notOwner");
  await next();
});
