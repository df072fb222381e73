import { isArtDeck } from "@/decks/art.ts";
import { dayOf } from "@/lib/days.ts";

/** Something that players have made, and that can be reported and taken down. */
export interface Target {
  kind: "deck" | "game" | "room" | "assignment" | "class" | "challenge" | "daily";
  /** For a room, the code of its short link. For a daily table, its day. */
  id: string;
}

const KINDS = new Map<string, Target["kind"]>([
  ["decks", "deck"],
  ["learn", "deck"],
  ["games", "game"],
  ["r", "room"],
  ["assignments", "assignment"],
  ["classes", "class"],
  ["challenges", "challenge"],
  ["daily", "daily"],
]);

/** Returns what a path is about, which may be any page at or below that thing's own. */
export function targetAt(path: string, now: number): Target | undefined {
  const [, first, id] = path.match(/^(?:\/embed)?\/(\w+)(?:\/([0-9a-z-]+))?/) ?? [];
  const kind = KINDS.get(first);
  if (kind === "daily") return { kind, id: id ?? dayOf(now) };
  if (!kind || !id || id === "new" || isArtDeck(id)) return;
  return { kind, id };
}

/** Returns the path of a target's own page, which holds none of a visitor's secrets. */
export function pathOf({ kind, id }: Target): string {
  const [first] = [...KINDS].find(([, named]) => named === kind)!;
  return `/${first}/${id}`;
}
