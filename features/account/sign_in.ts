import { DAY } from "@/lib/days.ts";
import type { Draft } from "@/store/draft.ts";
import { type Kind, YEAR, YEARLY } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";

/** Further devices, by player and the hash of the device's secret. */
export const DEVICES: Kind<true> = { name: "devices", ...YEARLY };

/** Drafts a device's right to act as a player. */
function addDevice(draft: Draft, player: string, device: string): void {
  draft.put(DEVICES, [player, device], true);
}

/** Tells whether a device may act as a player. */
export async function hasDevice(store: Store, player: string, device: string): Promise<boolean> {
  return await store.read(DEVICES, [player, device]) ?? false;
}

/** Keeps a device signed in for another year. */
export async function renewDevice(store: Store, player: string, device: string): Promise<void> {
  await store.renew(DEVICES, [player, device]);
}

const TEN_MINUTES = 10 * 60 * 1000;

/** The players that single-use links lead to, by the hash of the link's token. */
export const LINKS: Kind<string> = { name: "links", kept: () => TEN_MINUTES };

/** An index of each player's links, by player and the link's hash, so that they can be erased. */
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

// A recovery key may go unused for years, so it has one long lifetime and is never renewed.
const LIFETIME = { kept: (): number => 10 * YEAR };

/** The players whom recovery keys sign in, by the hash of the key. */
export const KEYS: Kind<string> = { name: "keys", ...LIFETIME };

/** The hash of each player's recovery key. */
export const KEY_HOLDERS: Kind<string> = { name: "key-holders", ...LIFETIME };

/** Gives a player a recovery key, in the place of any other. */
export function replaceKey(store: Store, player: string, key: string): Promise<void> {
  return store.change(async (draft) => {
    const old = await draft.read(KEY_HOLDERS, [player]);
    if (old === key) return;
    if (old) draft.remove(KEYS, [old]);
    draft.put(KEYS, [key], player);
    draft.put(KEY_HOLDERS, [player], key);
  });
}

/** Tells whether a player has a recovery key. */
export async function hasKey(store: Store, player: string | undefined): Promise<boolean> {
  return player !== undefined && await store.read(KEY_HOLDERS, [player]) !== undefined;
}

/** Signs a device in by a recovery key and returns its player, unless no player has that key. */
export function useKey(store: Store, key: string, device: string): Promise<string | undefined> {
  return store.change(async (draft) => {
    const player = await draft.read(KEYS, [key]);
    if (player) addDevice(draft, player, device);
    return player;
  });
}

/** Removes a player's recovery key, if they have one. */
export function eraseKey(store: Store, player: string): Promise<void> {
  return store.change(async (draft) => {
    const key = await draft.read(KEY_HOLDERS, [player]);
    if (!key) return;
    draft.remove(KEYS, [key]);
    draft.remove(KEY_HOLDERS, [player]);
  });
}
