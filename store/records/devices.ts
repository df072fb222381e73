import type { Draft } from "../draft.ts";
import { type Kind, YEARLY } from "../kind.ts";
import type { Store } from "../store.ts";

/** Further devices, by player and the hash of the device's secret. */
export const DEVICES: Kind<true> = { name: "devices", ...YEARLY };

/** Drafts a device's right to act as a player. */
export function addDevice(draft: Draft, player: string, device: string): void {
  draft.put(DEVICES, [player, device], true);
}

/** Tells whether a device may act as a player. */
export async function hasDevice(store: Store, player: string, device: string): Promise<boolean> {
  return await store.read(DEVICES, [player, device]) ?? false;
}

/** Keeps a device signed in for another year. */
export async function keepDevice(store: Store, player: string, device: string): Promise<void> {
  await store.renew(DEVICES, [player, device]);
}
