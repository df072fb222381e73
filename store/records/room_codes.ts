import { roomCode } from "../../game/game.ts";
import type { Draft } from "../draft.ts";
import { type Kind, YEARLY } from "../kind.ts";
import type { Store } from "../store.ts";

/** The ids of rooms, by the code of their short link. */
export const ROOM_CODES: Kind<string> = { name: "room-codes", ...YEARLY };

/** Drafts the short link of a room. */
export function addRoomCode(draft: Draft, id: string): void {
  draft.put(ROOM_CODES, [roomCode(id)], id);
}

/** Returns the id of the room that a short link leads to. */
export function roomWithCode(store: Store, code: string): Promise<string | undefined> {
  return store.read(ROOM_CODES, [code]);
}
