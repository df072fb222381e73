import type { MiddlewareHandler } from "hono";
import { createMiddleware } from "hono/factory";
import { type ArtDeck, isArtDeck } from "@/decks/art.ts";
import type { Deck } from "@/decks/deck.ts";
import { libraryDeck } from "@/decks/library.ts";
import { wasMadeBy } from "@/features/decks/deck_index.ts";
import { readDeck } from "@/features/decks/records.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { idIn } from "@/routes/fields.ts";
import { ownWords, readWords, withOwnWords, wordlessDeck } from "@/routes/games/setup/words.ts";
import { isBeingErased } from "@/routes/middleware/player.ts";
import { found, Refusal } from "@/routes/refusal.ts";

/** Loads the deck in the path, which anyone who has its link may see. */
export async function visibleDeck(c: Ctx): Promise<Deck> {
  const id = idIn(c);
  return await (isArtDeck(id) ? fromLibrary(c, id) : storedDeck(c, id));
}

/** Loads someone's own deck, and refuses with 404 if it is gone or is being erased. */
export async function storedDeck(c: Ctx, id: string): Promise<Deck> {
  const deck = await readDeck(c.get("deps").store, id);
  return deckOr404(deck && await isBeingErased(c, deck.owner) ? undefined : deck);
}

/** Returns a deck that was looked for, and refuses with 404 if it is gone. */
export function deckOr404(deck: Deck | undefined): Deck {
  if (!deck) throw new Refusal(404, "problems.noDeck");
  return deck;
}

/** Refuses with 403 anyone but the maker of the deck in the path, before any upload is read. */
export const ownerOnly: MiddlewareHandler<Env> = createMiddleware<Env>(async (c, next) => {
  const { deps: { store }, player } = c.var;
  // A deleted deck still counts as its maker's, so that a repeated Delete is no error.
  if (await wasMadeBy(store, idIn(c), player)) return next();
  if ((await visibleDeck(c)).owner === player) return next();
  throw new Refusal(403, "problems.notOwner");
});

async function fromLibrary(c: Ctx, deck: ArtDeck): Promise<Deck> {
  const { t } = c.get("viewer");
  const sent = (name: string) => c.get("typed")?.get(name) ?? c.req.query(name);
  const asked = (name: string) => readWords(sent(name), name);
  // The page's choice of no words is sent with the second language still chosen.
  const frontWords = sent("words") !== "" && asked("front-words") || undefined;
  // Names on the fronts need names on the backs, which are the reader's until others are chosen.
  const words = asked("words") || frontWords && ownWords(t.language);
  const choices = withOwnWords({ mode: "custom", names: [], deck, words }, t.language);
  const wordless = wordlessDeck(choices);
  if (wordless) throw wordless;
  const nameOf = (picture: string) => t.face(deck, picture);
  const title = t.label("artDecks", deck);
  return found(
    await libraryDeck(deck, { title, nameOf, words: choices.words || undefined, frontWords }),
  );
}
