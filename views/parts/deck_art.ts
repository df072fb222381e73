import { isArtDeck } from "@/decks/art.ts";
import type { ArtName } from "./art.tsx";

/** Names the picture that stands for a deck: its cover, or one for all that players have made. */
export function deckArt(deck: string): ArtName {
  return isArtDeck(deck) ? deck : "palette";
}
