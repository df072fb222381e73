import { type DeckLabel, latestFirst } from "@/decks/deck.ts";
import type { Challenge } from "@/features/challenges/challenge.ts";
import type { Assignment } from "@/features/classes/assignment.ts";
import type { ClassLabel } from "@/features/classes/class_records.ts";
import type { GameResult, History } from "@/features/games/game_result.ts";
import type { PlayerView } from "@/features/games/player_view.ts";
import { buttonFields } from "@/features/games/setup/fields.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import { ListedAssignments, ListedClasses, ToOwnClass } from "@/views/classes/assignment_list.tsx";
import type { Html } from "@/views/html.ts";
import { type LearntDeck, LearntDecks } from "@/views/learning/lists.tsx";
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
import { NewKey } from "./key.tsx";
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
  /** The assignments that they have set, and those that they have joined. */
  set: Assignment[];
  joined: Assignment[];
  challenges: Challenge[];
  /** Whether they have a recovery key. */
  keyed: boolean;
  erased: boolean;
  /** Whether they have just signed their other devices out. */
  alone: boolean;
  /** The classes that they teach, and the id of the one whose member is signed in here. */
  classes: ClassLabel[];
  ownClass?: string;
  learnt: LearntDeck[];
}

/** Renders a player's games, records, decks and data. */
export function MePage(props: MeProps): Html {
  const { viewer, games, recent, history, bests, decks, classes } = props;
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("me.title")} scripts={["dates"]}>
      <Head {...props} />
      <Resumable t={t} games={games} />
      <ToOwnClass t={t} id={props.ownClass} />
      <LearntDecks t={t} learnt={props.learnt} />
      {classes.length > 0 && <ListedClasses t={t} classes={classes} />}
      <ListedAssignments t={t} role="teacher" assignments={props.set} classes={classes} />
      <ListedAssignments t={t} role="pupil" assignments={props.joined} classes={[]} />
      <Challenges t={t} entered={props.challenges} />
      <ProgressChart t={t} recent={recent} />
      {bests.length > 0 && (
        <Panel title={t("me.bests")} art="medal">
          <GameResults t={t} played={bests.toReversed()} />
        </Panel>
      )}
      {recent.length > 0 && <HistoryPanel t={t} history={history} />}
      <div class="ways">
        <Decks t={t} decks={decks} />
        <OwnData {...props} />
      </div>
      {classes.length === 0 && <ListedClasses t={t} classes={classes} />}
    </Page>
  );
}

function Head(
  { viewer: { t, idempotencyKey }, games, recent, streak, erased, alone }: MeProps,
): Html {
  const lead = recent.length === 0 ? t("me.none") : undefined;
  const fields = buttonFields({ mode: "custom" });
  return (
    <Banner tint="lilac" picture={<Art name="trophy" />} title={t("me.title")} lead={lead}>
      {erased && <p role="status">{t("me.erased")}</p>}
      {alone && <p role="status">{t("devices.othersOut")}</p>}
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

function Decks({ t, decks }: { t: Translator; decks: DeckLabel[] }): Html {
  const latest = new Set(latestFirst(decks).slice(0, MAX_DECKS));
  const items = decks.filter((deck) => latest.has(deck)).map(({ id, title, pairs }) => (
    <li>
      <a href={to.deck(id)}>
        <bdi>{title}</bdi>
      </a>
      <small>{t("game.pairs", { count: pairs })}</small>
    </li>
  ));
  return (
    <Panel title={t("me.decks")} art="palette">
      {items.length ? <ul class="pairs">{items}</ul> : <p class="quiet">{t("decks.lead")}</p>}
      <div class="actions">
        {items.length > 0 && <a class="button" href={to.myDecks()}>{t("shelf.all")}</a>}
        <a class="button" href={to.newDeck}>{t("decks.make")}</a>
      </div>
    </Panel>
  );
}

function OwnData({ viewer, keyed, ownClass }: MeProps): Html {
  const { t, idempotencyKey } = viewer;
  return (
    <Panel title={t("me.data")} art="memo">
      <p class="quiet">{t("me.dataLead")}</p>
      <div class="actions">
        <PostButton action={to.deviceLinks} idempotencyKey={idempotencyKey()}>
          {t("me.link")}
        </PostButton>
        <a class="button" href={to.myData}>{t("me.download")}</a>
        {!keyed && <NewKey viewer={viewer} label={t("keys.make")} />}
        <a class="button" href={to.signIn}>{t("keys.signInWith")}</a>
      </div>
      {keyed && (
        <Fold title={t("keys.replace")}>
          <p>{t("keys.replaceWarning")}</p>
          <NewKey viewer={viewer} label={t("keys.make")} />
        </Fold>
      )}
      <Fold title={t("devices.title")}>
        <p>{t(keyed ? "devices.backWithKey" : "devices.noWayBack")}</p>
        <PostButton action={to.signOut}>{t("devices.signOut")}</PostButton>
        <p>{t("devices.lost")}</p>
        <PostButton action={to.otherDevices}>{t("devices.signOthersOut")}</PostButton>
      </Fold>
      <Fold title={t("me.erase")}>
        <p>{t("me.eraseWarning")}</p>
        {ownClass && <p>{t("roster.staysWithTeacher")}</p>}
        <PostButton action={to.myDeletion} class="button danger">{t("me.eraseForGood")}</PostButton>
      </Fold>
    </Panel>
  );
}
