import { buttonFields } from "@/features/games/setup/fields.ts";
import { GAME_LIMITS, LEVELS } from "@/game/options.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import type { Viewer } from "@/views/viewer.ts";
import { DailyTile, type Habits, JourneyTile } from "./progress_tiles.tsx";

const ROOM = { mode: "custom", online: "on", players: GAME_LIMITS.seats, animals: "rabbit" };
const DUEL = { mode: "custom", computers: 1, animals: "rabbit" };
const PICTURES = { room: "balloon", decks: "palette", setup: "die" } as const;

/** Renders the home page's tiles for the journey, a room, the daily deal, own cards and the set-up. */
export function Ways(
  { viewer: { t, idempotencyKey }, habits }: { viewer: Viewer; habits: Habits },
): Html {
  return (
    <div class="way-tiles">
      <JourneyTile t={t} stars={habits.stars} />
      <PostButton
        action={to.games}
        fields={buttonFields(ROOM)}
        idempotencyKey={idempotencyKey()}
        class="button rose"
      >
        <Way t={t} way="room" />
      </PostButton>
      <DailyTile t={t} {...habits} />
      <a class="button peach" href={to.newDeck}>
        <Way t={t} way="decks" />
      </a>
      <a class="button lilac" href={to.setup()}>
        <Way t={t} way="setup" />
      </a>
    </div>
  );
}

/** Renders the computer, with a button that starts a game against each of its levels. */
export function Levels({ viewer: { t, idempotencyKey } }: { viewer: Viewer }): Html {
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
