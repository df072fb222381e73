import type { MiddlewareHandler } from "hono";
import { createMiddleware } from "hono/factory";
import type { Deck } from "../../decks/deck.ts";
import { readDeck } from "../../store/records/decks.ts";
import { wasMadeBy } from "../../store/records/shelves.ts";
import type { Ctx, Env } from "../env.ts";
import { idIn } from "../fields.ts";
import { found, Refusal } from "../refusal.ts";

/** Loads the deck in the path, which anyone who has its link may see. */
export async function visibleDeck(c: Ctx): Promise<Deck> {
  return found(await readDeck(c.var.world.store, idIn(c)));
}

/** Refuses with 403 anyone but the maker of the deck in the path, before any upload is read. */
export const ownerOnly: MiddlewareHandler<Env> = createMiddleware<Env>(async (c, next) => {
  const { world: { store }, player } = c.var;
  // A deck that is deleted stays its maker's, so that a second press of Delete is no error.
  if (await wasMadeBy(store, idIn(c), player)) return next();
  if ((await visibleDeck(c)).owner === player) return next();
  throw new Refusal(403, "problems.notOwner");
});
