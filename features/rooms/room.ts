/** What a room adds to a stored game. */
export interface RoomFields {
  /** The id of the room that follows this one. */
  rematch?: string;
  /** The id of the first room in a series of rematches, whose short link serves them all. */
  series?: string;
}

/** Returns the part of a room's id that is short enough to type. */
export function roomCode(id: string): string {
  return id.slice(0, 10);
}
