import type { Sight } from "../../game/sight.ts";
import type { Translator } from "../../locales/locales.ts";
import { to } from "../addresses.ts";
import { gameName } from "../games/names.ts";
import type { Html } from "../html.ts";

/** Lists the games that a player can go back to, if there are any. */
export function Resumable({ t, games }: { t: Translator; games: Sight[] }): Html | null {
  if (games.length === 0) return null;
  const links = games.map((game) => (
    <a href={to.game(game.id)}>
      <b>{t("home.resume", { game: gameName(game, t) })}</b>
      <small>
        {t("game.found", { count: game.found, all: game.options.pairs })}
        {game.options.online && ` · ${t("room.title")}`}
      </small>
    </a>
  ));
  return <nav class="resume" aria-label={t("me.unfinished")}>{links}</nav>;
}
