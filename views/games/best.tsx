import type { Beaten } from "../../game/game.ts";
import { MOST_STARS } from "../../game/journey/stars.ts";
import type { Translator } from "../../locales/locales.ts";
import type { Html } from "../html.ts";
import { Art } from "../parts/art.tsx";
import { stopwatch } from "../parts/stopwatch.ts";
import type { GameProps } from "./props.ts";

/** Says that a game is its winner's new best, and what the old one was. */
export function NewBest({ sight: { beaten, seats }, viewer: { t } }: GameProps): Html | null {
  if (!beaten) return null;
  return (
    <p id="best" class="streak">
      <Art name="medal" />
      {t("best.new")}
      <small>{t("best.before", { result: oldBest(beaten, seats.length === 1, t) })}</small>
    </p>
  );
}

function oldBest(beaten: Beaten, alone: boolean, t: Translator): string {
  if ("stars" in beaten) return t("journey.stars", { count: beaten.stars, all: MOST_STARS });
  const line = t("daily.line", { turns: beaten.turns, time: stopwatch(beaten.milliseconds) });
  return alone ? line : `${t("game.pairs", { count: beaten.pairs })} · ${line}`;
}
