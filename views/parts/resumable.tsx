import type { Sight } from "../../game/sight.ts";
import { gameName } from "../game/names.ts";
import type { Html } from "../jsx.ts";
import type { Words } from "../words/languages.ts";

/** Lists the games that a player can go back to, if there are any. */
export function Resumable({ words, games }: { words: Words; games: Sight[] }): Html | null {
  if (games.length === 0) return null;
  const links = games.map((game) => (
    <a href={`/games/${game.id}`}>
      <b>{words.home.resume(gameName(game, words))}</b>
      <small>
        {words.game.found(game.found, game.options.pairs)}
        {game.options.online && ` · ${words.room.title}`}
      </small>
    </a>
  ));
  return <nav class="resume" aria-label={words.me.unfinished}>{links}</nav>;
}
