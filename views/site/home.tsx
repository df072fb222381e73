import type { Deck } from "@/decks/deck.ts";
import { buttonFields } from "@/features/games/setup/fields.ts";
import { MODES } from "@/game/options.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { BOARD_SCRIPTS, scanScripts } from "@/views/scripts.ts";
import type { Viewer } from "@/views/viewer.ts";
import { AUDIENCE_LOOKS } from "./audience.tsx";
import { type FavouriteSetups, FavouriteTiles, OwnGentle } from "./family.tsx";
import { ModeTile } from "./mode_tile.tsx";
import { NextSteps, type ToDo } from "./next_steps.tsx";
import { DailyTile, type Habits, JourneyTile } from "./progress_tiles.tsx";

const NAMED_MODES = MODES.filter((mode) => mode !== "custom");

const AUDIENCE_LINKS = [
  { name: "families", href: to.audience("families"), ...AUDIENCE_LOOKS.families },
  { name: "players", href: to.audience("players"), ...AUDIENCE_LOOKS.players },
  { name: "classes", href: to.classes, art: "owl", tint: "sky" },
  { name: "learners", href: to.learning, art: "books", tint: "peach" },
  { name: "carers", href: to.audience("carers"), ...AUDIENCE_LOOKS.carers },
] as const;

interface HomeProps {
  viewer: Viewer;
  toDo: ToDo;
  favourites: FavouriteSetups;
  /** The own deck that Gentle has been set up with. */
  gentleDeck?: Deck;
  habits: Habits;
}

/**
 * Renders the home page. A newcomer sees Play, the three games, and a link for each kind of player.
 * Someone who returns also sees their next steps, their saved set-ups, the journey and the daily deal.
 */
export function HomePage({ viewer, toDo, favourites, gentleDeck, habits }: HomeProps): Html {
  const { t } = viewer;
  const { gentle, ...others } = favourites;
  return (
    <Page
      viewer={viewer}
      title={t("home.title")}
      head={<Ahead viewer={viewer} />}
      scripts={[...toDo.assignment?.due ? ["dates" as const] : [], ...scanScripts(viewer)]}
    >
      <div class="home broad">
        {gentle && gentleDeck && <OwnGentle viewer={viewer} setup={gentle} deck={gentleDeck} />}
        <NextSteps t={t} {...toDo} />
        <Hero viewer={viewer} />
        <div class="modes">
          {NAMED_MODES.map((mode) => <ModeTile viewer={viewer} mode={mode} />)}
        </div>
        <FavouriteTiles viewer={viewer} favourites={gentleDeck ? others : favourites} />
        <HabitTiles t={t} {...habits} />
        <Audiences t={t} />
      </div>
    </Page>
  );
}

// Prefetches a board's modules, so that its page has them running by the first press on a card.
function Ahead({ viewer: { assets } }: { viewer: Viewer }): Html {
  return (
    <>
      {BOARD_SCRIPTS.map((name) => <link rel="prefetch" href={assets.scripts[name]} />)}
    </>
  );
}

function Hero({ viewer: { t, idempotencyKey } }: { viewer: Viewer }): Html {
  const fields = buttonFields({ mode: "custom" });
  return (
    <div class="hero">
      <ArtFan names={[null, "emoji", "fox", "fox", "emoji", null]} />
      <h1>{t("home.title")}</h1>
      <PostButton
        action={to.games}
        fields={fields}
        idempotencyKey={idempotencyKey()}
        class="button primary large wide"
      >
        {t("site.play")}
      </PostButton>
    </div>
  );
}

function HabitTiles({ t, ...habits }: Habits & { t: Translator }): Html | null {
  const [hasBegunJourney, playsDaily] = [habits.stars.length > 0, habits.streak > 0];
  if (!hasBegunJourney && !playsDaily) return null;
  return (
    <div class="way-tiles">
      {hasBegunJourney && <JourneyTile t={t} stars={habits.stars} />}
      {playsDaily && <DailyTile t={t} {...habits} />}
    </div>
  );
}

function Audiences({ t }: { t: Translator }): Html {
  return (
    <div class="audiences">
      {AUDIENCE_LINKS.map(({ name, href, art, tint }) => (
        <a class={tint} href={href}>
          <Art name={art} />
          <span>
            {t(`home.for.${name}.name`)} <small>{t(`home.for.${name}.lead`)}</small>
          </span>
        </a>
      ))}
    </div>
  );
}
