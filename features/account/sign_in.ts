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

/**
 * The players whose first device has been signed out. That device's cookie proves the player with no
 * record, so this one must outlast all their data.
 */
export const FIRST_DEVICE_OUT: Kind<true> = { name: "first-device-out", kept: () => 100 * YEAR };

/** Tells whether a player's first device may still act as them. */
export async function hasFirstDevice(store: Store, player: string): Promise<boolean> {
  return !await store.has(FIRST_DEVICE_OUT, [player]);
}

/** Ends a further device's right to act as a player. */
export function removeDevice(store: Store, player: string, device: string): Promise<void> {
  return store.remove(DEVICES, [player, device]);
}

/**
 * Signs out all of a player's devices but one, and ends their unspent links. The first device is the
 * one whose hash is the player's id.
 */
export async function removeOtherDevices(store: Store, player: string, own: string): Promise<void> {
  if (own !== player) await store.change((draft) => draft.put(FIRST_DEVICE_OUT, [player], true));
  await removeLinks(store, player);
  for (const { ids: [, device] } of await store.list(DEVICES, [player])) {
    if (device !== own) await removeDevice(store, player, device);
  }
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

/** The keys that have been replaced, by player and the key's hash. */
export const REPLACED_KEYS: Kind<true> = { name: "replaced-keys", ...LIFETIME };

/**
 * Gives a player a recovery key, in the place of any other. Returns false for a key that has itself
 * been replaced, which a reload of its page would otherwise bring back.
 */
export function replaceKey(store: Store, player: string, key: string): Promise<boolean> {
  return store.change(async (draft) => {
    const old = await draft.read(KEY_HOLDERS, [player]);
    if (old === key) return true;
    if (await draft.read(REPLACED_KEYS, [player, key])) return false;
    if (old) {
      draft.remove(KEYS, [old]);
      draft.put(REPLACED_KEYS, [player, old], true);
    }
    draft.put(KEYS, [key], player);
    draft.put(KEY_HOLDERS, [player], key);
    return true;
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
