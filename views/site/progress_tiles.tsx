import { JOURNEY } from "@/features/journey/levels.ts";
import { ALL_STARS, nextLevel, starCount, type Stars } from "@/features/journey/stars.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";

/** How far a player has come in what they come back for. */
export interface Habits {
  stars: Stars;
  /** The days in a row on which they have cleared the daily deal. */
  streak: number;
  dailyDone: boolean;
}

/** Renders the tile for the journey, with the next level and the stars so far. */
export function JourneyTile({ t, stars }: { t: Translator; stars: Stars }): Html {
  const level = nextLevel(stars);
  return (
    <a class="button mint journey-tile" href={to.journey}>
      <Art name="tree" />
      <span>
        {t("journey.title")}{" "}
        <small>{level ? t("journey.level", { level }) : t("journey.finished")}</small>
      </span>
      <progress value={stars.length} max={JOURNEY.length} aria-hidden="true"></progress>
      {stars.length > 0 && <Count art="star" count={starCount(stars)} told={starsTold(t, stars)} />}
    </a>
  );
}

/** Renders the tile for the daily deal, with the streak and whether today's is done. */
export function DailyTile({ t, streak, dailyDone }: Habits & { t: Translator }): Html {
  return (
    <a class="button sun" href={to.daily}>
      <Art name="sun" />
      <span>
        {t("home.ways.daily.name")}{" "}
        <small>{t(dailyDone ? "home.dailyDone" : "home.ways.daily.lead")}</small>
      </span>
      {streak > 0 && <Count art="fire" count={streak} told={t("daily.streak", { days: streak })} />}
    </a>
  );
}

function Count({ art, count, told }: { art: "star" | "fire"; count: number; told: string }): Html {
  return (
    <span class="streak" title={told}>
      <Art name={art} />
      <span aria-hidden="true">{count}</span>
      <span class="spoken">{told}</span>
    </span>
  );
}

function starsTold(t: Translator, stars: Stars): string {
  return t("journey.stars", { count: starCount(stars), all: ALL_STARS });
}
