import { ART_DECKS, type ArtDeck } from "@/decks/art.ts";
import type { PlayerView } from "@/features/games/player_view.ts";
import { buttonFields } from "@/features/games/setup/fields.ts";
import { MODES } from "@/game/options.ts";
import { to } from "@/views/addresses.ts";
import { ToOwnClass } from "@/views/classes/assignment_list.tsx";
import type { Html } from "@/views/html.ts";
import { DueToday, type LearntDeck } from "@/views/learning/lists.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Resumable } from "@/views/parts/resumable.tsx";
import { BOARD_SCRIPTS, scanScripts } from "@/views/scripts.ts";
import type { Viewer } from "@/views/viewer.ts";
import { Family, type FavouriteSetups } from "./family.tsx";
import { ModeTile } from "./mode_tile.tsx";
import type { Habits } from "./progress_tiles.tsx";
import { Levels, Ways } from "./ways.tsx";

const NAMED_MODES = MODES.filter((mode) => mode !== "custom");

// Each cover is one more download before the first game.
const DECKS_AT_HOME: ArtDeck[] = ["sealife", "adventure", "emoji", "animals", "flags"];

interface HomeProps {
  viewer: Viewer;
  games: PlayerView[];
  favourites: FavouriteSetups;
  habits: Habits;
  /** The id of the class whose member is signed in at this device. */
  ownClass?: string;
  /** The decks that have learning to be done today. */
  learnt: LearntDeck[];
}

/** Renders the home page, where one press starts a game or resumes one. */
export function HomePage({ viewer, games, favourites, habits, ownClass, learnt }: HomeProps): Html {
  const { t } = viewer;
  return (
    <Page
      viewer={viewer}
      title={t("home.title")}
      head={<Ahead viewer={viewer} />}
      scripts={scanScripts(viewer)}
    >
      <div class="home broad">
        <ToOwnClass t={t} id={ownClass} />
        <DueToday t={t} learnt={learnt} />
        <Resumable t={t} games={games} />
        <Hero viewer={viewer} />
        <div class="modes">
          {NAMED_MODES.map((mode) => <ModeTile viewer={viewer} mode={mode} />)}
        </div>
        <Family viewer={viewer} favourites={favourites} />
        <Ways viewer={viewer} habits={habits} />
        <p class="links">
          <a href={to.join()}>{t("classes.join")}</a>
          <a href={to.helpOn("classes")}>{t("help.topics.classes.title")}</a>
        </p>
        <Levels viewer={viewer} />
        <section class="pick-cards">
          <h2>{t("home.pick")}</h2>
          {DECKS_AT_HOME.map((deck) => <DeckTile viewer={viewer} deck={deck} />)}
          <a class="button" href={to.library}>
            <ArtFan names={[null, null, null]} />
            {t("home.library", { count: ART_DECKS.length })}
          </a>
        </section>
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

function DeckTile(
  { viewer: { t, idempotencyKey }, deck }: { viewer: Viewer; deck: ArtDeck },
): Html {
  return (
    <PostButton
      action={to.games}
      fields={buttonFields({ mode: "custom", deck })}
      idempotencyKey={idempotencyKey()}
    >
      <ArtFan names={[null, deck, null]} />
      {t.label("artDecks", deck)}
    </PostButton>
  );
}
