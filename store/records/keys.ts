import { type Kind, YEAR } from "../kind.ts";
import type { Store } from "../store.ts";
import { addDevice } from "./devices.ts";

// A key lies in a drawer until it is needed, so no use renews it.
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
