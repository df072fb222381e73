import type { PlayerView } from "@/features/games/player_view.ts";
import { hasRivals } from "@/game/game.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import { gameName, isOnlyOwnSeat, seatNames } from "@/views/games/names.ts";
import type { Html } from "@/views/html.ts";
import { deckArt } from "./deck_art.ts";
import { ArtFan } from "./fan.tsx";
import { isolated } from "./text.ts";

/** Lists the games that a player can go back to, if there are any. */
export function Resumable({ t, games }: { t: Translator; games: PlayerView[] }): Html | null {
  if (games.length === 0) return null;
  return (
    <nav class="resume" aria-label={t("me.unfinished")}>
      {games.map((game) => <ResumeLink t={t} game={game} />)}
    </nav>
  );
}

/** Renders the way back to a game, with how far it has come or, for several, whose turn it is. */
export function ResumeLink({ t, game }: { t: Translator; game: PlayerView }): Html {
  const { mode, deck } = game.options;
  const hasTurns = game.seats.length > 1 && game.phase !== "waiting";
  return (
    <a class={`next-step mode-${mode}`} href={to.game(game.id)}>
      <ArtFan names={[null, deckArt(deck)]} />
      <span>
        <b>{t("home.resume", { game: isolated(gameName(game, t)) })}</b>
        {hasTurns && <small>{playerList(game, t)}</small>}
        <small>
          {game.round && `${isolated(game.seats[0].name)} · `}
          {hasTurns ? whoseTurn(game, t) : howFar(game, t)}
        </small>
      </span>
    </a>
  );
}

function howFar({ options: { online, pairs }, found }: PlayerView, t: Translator): string {
  return online ? t("room.title") : t("game.found", { count: found, all: pairs });
}

function whoseTurn(game: PlayerView, t: Translator): string {
  return isOnlyOwnSeat(game, game.active)
    ? t("status.yourTurn")
    : t("status.turnOf", { name: seatNames(game, t)[game.active] });
}

// The viewer's own seat is named first.
function playerList(game: PlayerView, t: Translator): string {
  const [{ seats }, names] = [game, seatNames(game, t)];
  const own = seats.findIndex(({ mine }) => mine);
  const others = names.filter((_, seat) => seat !== own && !seats[seat].free && !seats[seat].left);
  return hasRivals(game)
    ? t("home.against", { one: names[own], others: t.and(others) })
    : t.and([names[own], ...others]);
}
