import { type DeckLabel, latestFirst } from "@/decks/deck.ts";
import type { Challenge } from "@/features/challenges/challenge.ts";
import type { GameResult, History } from "@/features/games/game_result.ts";
import type { PlayerView } from "@/features/games/player_view.ts";
import { buttonFields } from "@/features/games/setup/fields.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { Resumable } from "@/views/parts/resumable.tsx";
import { Streak } from "@/views/parts/streak.tsx";
import type { Viewer } from "@/views/viewer.ts";
import { Challenges } from "./challenges.tsx";
import { ProgressChart } from "./progress.tsx";
import { GameResults } from "./records.tsx";

const MAX_DECKS = 12;

interface MeProps {
  viewer: Viewer;
  games: PlayerView[];
  history: History;
  /** The latest finished games, newest first. */
  recent: GameResult[];
  bests: GameResult[];
  streak: number;
  decks: DeckLabel[];
  challenges: Challenge[];
  /** Whether they have just deleted their data. */
  erased: boolean;
}

/** Renders a player's games and results. */
export function MePage(props: MeProps): Html {
  const { viewer, games, recent, history, bests, decks } = props;
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("me.title")} scripts={["dates"]}>
      <Head {...props} />
      <Resumable t={t} games={games} />
      <Challenges t={t} entered={props.challenges} />
      <ProgressChart t={t} recent={recent} />
      {bests.length > 0 && (
        <Panel title={t("me.bests")} art="medal">
          <GameResults t={t} played={bests.toReversed()} />
        </Panel>
      )}
      {recent.length > 0 && <HistoryPanel t={t} history={history} />}
      {decks.length > 0 && <Decks t={t} decks={decks} />}
    </Page>
  );
}

function Head(
  { viewer: { t, idempotencyKey }, games, recent, streak, erased }: MeProps,
): Html {
  const lead = recent.length === 0 ? t("me.none") : undefined;
  const fields = buttonFields({ mode: "custom" });
  return (
    <Banner tint="lilac" picture={<Art name="trophy" />} title={t("me.title")} lead={lead}>
      {erased && <p role="status">{t("me.erased")}</p>}
      <Streak t={t} days={streak} />
      {games.length === 0 && (
        <PostButton
          action={to.games}
          fields={fields}
          idempotencyKey={idempotencyKey()}
          class="button primary large wide"
        >
          {t("site.play")}
        </PostButton>
      )}
    </Banner>
  );
}

function HistoryPanel({ t, history }: { t: Translator; history: History }): Html {
  const { played, before, older } = history;
  return (
    <Panel id="history" title={t("me.history")} art="hourglass">
      {played.length > 0 && <GameResults t={t} played={played} />}
      {(before || older) && (
        <div class="actions">
          {before && <a class="button" href={to.history()}>{t("me.newest")}</a>}
          {older && (
            <a class="button" rel="next" href={to.history({ before: older })}>
              {t("me.older")}
            </a>
          )}
        </div>
      )}
    </Panel>
  );
}

// Decks have a page of their own, but the HTTP contract promises their links at this address too.
function Decks({ t, decks }: { t: Translator; decks: DeckLabel[] }): Html {
  const item = ({ id, title }: DeckLabel) => (
    <li>
      <a href={to.deck(id)}>
        <bdi>{title}</bdi>
      </a>
    </li>
  );
  return (
    <Fold title={t("me.decks")}>
      <ul class="pairs">{latestFirst(decks).slice(0, MAX_DECKS).map(item)}</ul>
      <a class="button" href={to.myDecks()}>{t("shelf.all")}</a>
    </Fold>
  );
}
