import { DAY } from "../../game/days.ts";
import type { Kind } from "../kind.ts";
import type { Store } from "../store.ts";
import { addDevice } from "./devices.ts";

const TEN_MINUTES = 10 * 60 * 1000;

/** The players that single-use links lead to, by the hash of the link's token. */
export const LINKS: Kind<string> = { name: "links", kept: () => TEN_MINUTES };

/** Each player's links, by player and the link's hash, for erasing one that has not been swept. */
export const LINKS_MADE: Kind<true> = { name: "links-made", kept: () => DAY };

/** Stores a link that can sign one more device in as a player. */
export function addLink(store: Store, link: string, player: string): Promise<void> {
  return store.change((draft) => {
    draft.put(LINKS, [link], player);
    draft.put(LINKS_MADE, [player, link], true);
  });
}

/** Removes a player's links, spent or not. */
export async function removeLinks(store: Store, player: string): Promise<void> {
  for (const { ids } of await store.list(LINKS_MADE, [player])) {
    await store.change((draft) => draft.remove(LINKS, [ids[1]]));
  }
  await store.clear(LINKS_MADE, [player]);
}

/** Returns the player whom a link leads to, if it is unspent. */
export function ownerOfLink(store: Store, link: string): Promise<string | undefined> {
  return store.read(LINKS, [link]);
}

/** Signs a device in by a link and returns its player, unless the link is spent. */
export function spendLink(store: Store, link: string, device: string): Promise<string | undefined> {
  return store.change(async (draft) => {
    const player = await draft.read(LINKS, [link]);
    if (!player) return;
    draft.remove(LINKS, [link]);
    addDevice(draft, player, device);
    return player;
  });
}
