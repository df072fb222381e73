import { changeProfile } from "@/features/account/profiles.ts";
import { Store } from "@/store/store.ts";
import { addGame, changeGame, readGame } from "./records.ts";
import { withLittleBoard } from "./setup/favourites.ts";
import type { StoredGame } from "./stored_game.ts";

/**
 * Stores a rematch or a practice game for one device, unless a repeated request has stored it
 * already.
 */
export async function addFollowUp(
  store: Store,
  played: StoredGame,
  next: StoredGame,
): Promise<string> {
  const linked = await changeGame(
    store,
    played.id,
    async (game, _now, draft): Promise<{ game: StoredGame }> => {
      const dealt = game.sequel && await readGame(draft, game.sequel);
      if (dealt && isUntouchedTwin(dealt, next)) return { game };
      addGame(draft, next);
      if (next.options.mode === "little" && !next.practice) {
        await changeProfile(draft, next.host, ({ favourites }) => ({
          favourites: withLittleBoard(favourites, next.options.pairs),
        }));
      }
      return { game: { ...game, sequel: next.id } };
    },
  );
  return linked?.game.sequel ?? played.id;
}

function isUntouchedTwin(dealt: StoredGame, next: StoredGame): boolean {
  const sameRules = JSON.stringify(dealt.options) === JSON.stringify(next.options);
  return dealt.log.length === 0 && dealt.host === next.host && sameRules;
}
