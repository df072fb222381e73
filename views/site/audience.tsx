import { ART_DECKS, type ArtDeck } from "@/decks/art.ts";
import { buttonFields } from "@/features/games/setup/fields.ts";
import { GAME_LIMITS, LEVELS } from "@/game/options.ts";
import type { Translator } from "@/locales/locales.ts";
import { type Audience, to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { scanScripts } from "@/views/scripts.ts";
import type { Viewer } from "@/views/viewer.ts";
import { type FavouriteSetups, TailoredTile } from "./family.tsx";
import { DailyTile, type Habits, JourneyTile } from "./progress_tiles.tsx";

/** The picture and colour of each audience, on its page and on the link to it. */
export const AUDIENCE_LOOKS = {
  families: { art: "chick", tint: "sun" },
  carers: { art: "tulip", tint: "lilac" },
  players: { art: "trophy", tint: "mint" },
} as const;

const ROOM = { mode: "custom", online: "on", players: GAME_LIMITS.seats, animals: "rabbit" };
const DUEL = { mode: "custom", computers: 1, animals: "rabbit" };
const PICTURES = { room: "balloon", decks: "palette", takeTurns: "die" } as const;
const SUGGESTED_DECKS: ArtDeck[] = ["sealife", "adventure", "emoji", "animals", "flags"];

interface AudienceProps {
  viewer: Viewer;
  audience: Audience;
  favourites: FavouriteSetups;
  habits: Habits;
}

/** Renders the ways to play that suit one kind of player, each of which starts in one press. */
export function AudiencePage(props: AudienceProps): Html {
  const { viewer, audience } = props;
  const [{ t }, { art, tint }] = [viewer, AUDIENCE_LOOKS[audience]];
  const title = t(`home.for.${audience}.name`);
  const Ways = { families: ForFamilies, carers: ForCarers, players: ForPlayers }[audience];
  return (
    <Page viewer={viewer} title={title} scripts={scanScripts(viewer)}>
      <Banner tint={tint} picture={<Art name={art} />} title={title} />
      <div class="ways-to-play">
        <Ways {...props} />
      </div>
    </Page>
  );
}

function ForFamilies({ viewer, favourites }: AudienceProps): Html {
  const { t, idempotencyKey } = viewer;
  return (
    <>
      <div class="family">
        <TailoredTile viewer={viewer} favourites={favourites} mode="little" />
      </div>
      <div class="way-tiles">
        <a class="button lilac" href={to.setup({ mode: "custom", players: 2 })}>
          <Way t={t} way="takeTurns" />
        </a>
        <PostButton
          action={to.games}
          fields={buttonFields(ROOM)}
          idempotencyKey={idempotencyKey()}
          class="button rose"
        >
          <Way t={t} way="room" />
        </PostButton>
        <a class="button peach" href={to.newDeck}>
          <Way t={t} way="decks" />
        </a>
      </div>
      <Levels viewer={viewer} />
      <SuggestedDecks viewer={viewer} />
    </>
  );
}

function ForCarers({ viewer, favourites }: AudienceProps): Html {
  const { t } = viewer;
  return (
    <>
      <div class="family">
        <TailoredTile viewer={viewer} favourites={favourites} mode="gentle" />
      </div>
      <section class="panel">
        <p>{t("help.topics.modes.gentle")}</p>
        <div class="actions">
          <a class="button" href={to.newGentleDeck}>{t("home.ownPhotos")}</a>
          <a class="button" href={to.switchAccess}>{t("fields.switches")}</a>
        </div>
      </section>
    </>
  );
}

function ForPlayers({ viewer, habits }: AudienceProps): Html {
  const { t } = viewer;
  return (
    <>
      <div class="way-tiles">
        <JourneyTile t={t} stars={habits.stars} />
        <DailyTile t={t} {...habits} />
      </div>
      <Levels viewer={viewer} />
      <div class="actions">
        <a class="button" href={to.setup()}>{t("setup.title")}</a>
        <a class="button" href={to.me()}>{t("me.title")}</a>
      </div>
    </>
  );
}

function SuggestedDecks({ viewer: { t, idempotencyKey } }: { viewer: Viewer }): Html {
  return (
    <section class="pick-cards">
      <h2>{t("home.pick")}</h2>
      {SUGGESTED_DECKS.map((deck) => (
        <PostButton
          action={to.games}
          fields={buttonFields({ mode: "custom", deck })}
          idempotencyKey={idempotencyKey()}
        >
          <ArtFan names={[null, deck, null]} />
          {t.label("artDecks", deck)}
        </PostButton>
      ))}
      <a class="button" href={to.library}>
        <ArtFan names={[null, null, null]} />
        {t("home.library", { count: ART_DECKS.length })}
      </a>
    </section>
  );
}

function Levels({ viewer: { t, idempotencyKey } }: { viewer: Viewer }): Html {
  return (
    <section class="computer-tile">
      <Art name="robot" />
      <h2>{t("home.computer")}</h2>
      <Form
        class="levels"
        action={to.games}
        idempotencyKey={idempotencyKey()}
        fields={buttonFields(DUEL)}
      >
        {LEVELS.map((level, rank) => (
          <button type="submit" class="button" name="level" value={level}>
            <span aria-hidden="true">{LEVELS.slice(0, rank + 1).map(() => <i></i>)}</span>
            {t(`levels.${level}`)}
          </button>
        ))}
      </Form>
    </section>
  );
}

function Way({ t, way }: { t: Translator; way: keyof typeof PICTURES }): Html {
  return (
    <>
      <Art name={PICTURES[way]} />
      <span>
        {t(`home.ways.${way}.name`)} <small>{t(`home.ways.${way}.lead`)}</small>
      </span>
    </>
  );
}
