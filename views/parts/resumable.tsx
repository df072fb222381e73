import type { PlayerView } from "@/features/games/player_view.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import { gameName } from "@/views/games/names.ts";
import type { Html } from "@/views/html.ts";
import { deckArt } from "./deck_art.ts";
import { ArtFan } from "./fan.tsx";
import { isolated } from "./text.ts";

/** Lists the games that a player can go back to, if there are any. */
export function Resumable({ t, games }: { t: Translator; games: PlayerView[] }): Html | null {
  if (games.length === 0) return null;
  return (
    <nav class="resume" aria-label={t("me.unfinished")}>
      {games.map((game) => <Unfinished t={t} game={game} />)}
    </nav>
  );
}

function Unfinished({ t, game }: { t: Translator; game: PlayerView }): Html {
  const { mode, deck, pairs, online } = game.options;
  return (
    <a class={`mode-${mode}`} href={to.game(game.id)}>
      <ArtFan names={[null, deckArt(deck)]} />
      <span>
        <b>{t("home.resume", { game: isolated(gameName(game, t)) })}</b>
        <small>
          {game.round && `${isolated(game.seats[0].name)} · `}
          {t("game.found", { count: game.found, all: pairs })}
          {online && ` · ${t("room.title")}`}
        </small>
      </span>
    </a>
  );
}
