import type { GameHooks } from "@/features/games/hooks.ts";
import { type Kind, YEARLY } from "@/store/kind.ts";
import type { Store } from "@/store/store.ts";
import { roomCode } from "./room.ts";

/** The ids of rooms, by the code of their short link. */
export const ROOM_CODES: Kind<string> = { name: "room-codes", ...YEARLY };

/** Returns the id of the room that a short link leads to. */
export function roomWithCode(store: Store, code: string): Promise<string | undefined> {
  return store.read(ROOM_CODES, [code]);
}

/** Stores a new room's short link, and points its series' link at it. */
export const roomHooks: GameHooks = {
  onDeal(draft, { id, series, options }) {
    if (!options.online) return;
    draft.put(ROOM_CODES, [roomCode(id)], id);
    if (series) draft.put(ROOM_CODES, [roomCode(series)], id);
  },
};
