import { closeAlbum } from "./records/albums.ts";
import { removeLinks } from "./records/links.ts";
import type { Store } from "./store.ts";

/** Removes what leads to an erased player or their decks, and wipes the database's own copies. */
export async function eraseTraces(store: Store, player: string, decks: string[]): Promise<void> {
  await removeLinks(store, player);
  for (const deck of decks) await closeAlbum(store, deck);
  await store.scrub();
}
