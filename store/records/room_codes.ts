import { type Game, roomCode } from "../../game/game.ts";
import type { Draft } from "../draft.ts";
import { type Kind, YEARLY } from "../kind.ts";
import type { Store } from "../store.ts";

/** The ids of rooms, by the code of their short link. */
export const ROOM_CODES: Kind<string> = { name: "room-codes", ...YEARLY };

/** Drafts the short link of a room, and has the link of its series lead to it. */
export function addRoomCodes(draft: Draft, { id, series }: Game): void {
  draft.put(ROOM_CODES, [roomCode(id)], id);
  if (series) draft.put(ROOM_CODES, [roomCode(series)], id);
}

/** Returns the id of the room that a short link leads to. */
export function roomWithCode(store: Store, code: string): Promise<string | undefined> {
  return store.read(ROOM_CODES, [code]);
}
