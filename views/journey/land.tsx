import { levelOptions } from "@/features/journey/levels.ts";
import { isOpen, nextLevel, type Stars } from "@/features/journey/stars.ts";
import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { deckArt } from "@/views/parts/deck_art.ts";
import { Ground, Road } from "./ground.tsx";
import { LAND_NAMES, type LandName, LANDS, LEVELS_IN_A_LAND } from "./lands.ts";
import { StarRow } from "./stars.tsx";

interface MapProps {
  t: Translator;
  stars: Stars;
}

/** Renders one land of the map: its scenery, its road, and a card on the road for each level. */
export function Land({ t, stars, name }: MapProps & { name: LandName }): Html {
  const { near, far } = LANDS[name];
  const before = LAND_NAMES.indexOf(name) * LEVELS_IN_A_LAND;
  const levels = Array.from({ length: LEVELS_IN_A_LAND }, (_, step) => before + step + 1);
  return (
    <section class={`land ${name}`}>
      <Ground />
      <div class="plot">
        <h2>{t(`journey.lands.${name}`)}</h2>
        <Road walked={stars.length + 1 - before} />
        <div class="scenery">{[...near, ...far].map((picture) => <Art name={picture} />)}</div>
        <ol start={before + 1}>
          {levels.map((level) => <Stop t={t} stars={stars} level={level} />)}
        </ol>
      </div>
    </section>
  );
}

function Stop(props: MapProps & { level: number }): Html {
  const { t, stars, level } = props;
  const [open, next] = [isOpen(stars, level), level === nextLevel(stars)];
  return (
    <li
      id={`level-${level}`}
      data-level={level}
      data-stars={stars[level - 1] ?? 0}
      data-locked={open ? undefined : ""}
      aria-current={next ? "step" : undefined}
    >
      {open ? <OpenLevel {...props} /> : <LockedLevel {...props} />}
      {next
        ? <Art name="rabbit" class="walker" />
        : open && <StarRow t={t} count={stars[level - 1]} />}
    </li>
  );
}

function OpenLevel({ t, level }: MapProps & { level: number }): Html {
  const { deck, pairs } = levelOptions(level);
  const about = [t.label("artDecks", deck), t("game.pairs", { count: pairs })].join(" · ");
  return (
    <button type="submit" class="card-front" name="level" value={level} title={about}>
      <Art name={deckArt(deck)} />
      <b aria-hidden="true">{level}</b>
      <span class="spoken">{t("journey.level", { level })}</span>
    </button>
  );
}

function LockedLevel({ t, level }: MapProps & { level: number }): Html {
  return (
    <span class="card-back" role="img" aria-label={t("journey.locked", { level })}>{level}</span>
  );
}
