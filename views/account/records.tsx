import { isArtDeck } from "@/decks/art.ts";
import type { GameResult } from "@/features/games/game_result.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import { gameName } from "@/views/games/names.ts";
import type { Html } from "@/views/html.ts";
import { wordsName } from "@/views/parts/languages.ts";
import { Day } from "@/views/parts/day.tsx";
import { deckArt } from "@/views/parts/deck_art.ts";
import { ArtFan } from "@/views/parts/fan.tsx";
import { stopwatch } from "@/views/parts/stopwatch.ts";
import { DataTable } from "@/views/parts/table.tsx";

const FIGURES = ["turns", "time", "score"] as const;

/** Lists finished games, each a link to its replay. */
export function GameResults({ t, played }: { t: Translator; played: GameResult[] }): Html {
  const figures = played.some(({ options }) => options.scoring) ? FIGURES : [];
  const heads = (["game", ...figures] as const).map((name) => t(`figures.${name}`));
  const rows = played.map((one) => [
    <Played t={t} one={one} />,
    ...one.options.scoring
      ? [one.turns, stopwatch(one.milliseconds), one.score]
      : figures.map(() => ""),
  ]);
  return <DataTable class="numbers" heads={heads} rows={rows} />;
}

function Played({ t, one }: { t: Translator; one: GameResult }): Html {
  return (
    <div class="played">
      <ArtFan names={[deckArt(one.options.deck)]} />
      <div>
        <a href={to.replay(one.game)}>{gameName(one, t)}</a>
        {!one.daily && <Day t={t} moment={one.endedAt} />}
        <small>{details(one, t).join(" · ")}</small>
      </div>
    </div>
  );
}

function details({ options, seats, standing, helped }: GameResult, t: Translator): string[] {
  const { mode, deck, pairs, planes, computers, level } = options;
  return [
    t("game.pairs", { count: pairs }),
    planes > 1 && t("planes.count", { count: planes }),
    mode !== "custom" && (isArtDeck(deck) ? t.label("artDecks", deck) : t("me.ownDeck")),
    wordsName(options, t),
    seats > 1 && t("game.players", { count: seats }),
    computers > 0 && `${t("game.computer")}: ${t(`levels.${level}`)}`,
    options.scoring && helped === true && t("me.helped"),
    options.scoring && standing !== "shared" && t(`me.standings.${standing}`),
  ].filter((detail) => typeof detail === "string");
}
