import { isBetter } from "@/features/games/game_result.ts";
import type { Challenge, Entry, EntryResult } from "./challenge.ts";

/** One entry of a challenge, as a viewer may know it. */
export interface Standing {
  name: string;
  /** In which place it came to the challenge, from 0. */
  arrival: number;
  mine: boolean;
  /** Whether its player made the challenge. */
  challenger: boolean;
  showing?: EntryResult;
  /** From 1, shared by equals; absent while it is played, and in a game without scores. */
  rank?: number;
  /** Its game, which is named only to its player and to those who have finished theirs. */
  game?: string;
}

/** Ranks a challenge's entries for a viewer, with those still playing last. */
export function standingsOf(
  { host, options }: Challenge,
  entries: Entry[],
  viewer: string | undefined,
): Standing[] {
  const finished = entries.some(({ player, showing }) => player === viewer && showing);
  const rankOf = (own: EntryResult) =>
    1 + entries.filter(({ showing }) => showing && isBetter(showing, own)).length;
  const standings = entries.map(({ name, player, showing, game }, arrival): Standing => ({
    name,
    arrival,
    mine: player === viewer,
    challenger: player === host,
    showing,
    rank: showing && options.scoring ? rankOf(showing) : undefined,
    game: finished || player === viewer ? game : undefined,
  }));
  const place = ({ rank, showing }: Standing) => rank ?? (showing ? 0 : entries.length + 1);
  return standings.sort((one, other) => place(one) - place(other));
}
