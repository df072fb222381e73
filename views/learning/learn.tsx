import { coverOf } from "@/decks/dealing.ts";
import type { Deck } from "@/decks/deck.ts";
import { wordFields } from "@/decks/library.ts";
import type { ClassLabel } from "@/features/classes/class_records.ts";
import {
  dueBy,
  type Learning,
  type Summary,
  summaryOf,
  type Today,
  todayOf,
} from "@/features/learning/learning.ts";
import {
  hardestItems,
  type Item,
  itemsOf,
  itemsOfTheDay,
  nextItems,
} from "@/features/learning/planning.ts";
import { distinctPairs } from "@/game/deal.ts";
import { DAY } from "@/lib/days.ts";
import { to } from "@/views/addresses.ts";
import { Cover } from "@/views/decks/cover.tsx";
import { BothSides } from "@/views/decks/pairs.tsx";
import type { DeckProps } from "@/views/decks/props.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { type Choice, Select } from "@/views/parts/fields.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { wordsName } from "@/views/parts/languages.ts";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { scanScripts } from "@/views/scripts.ts";
import { ComingWeek, StateBar } from "./progress.tsx";

interface LearnProps extends DeckProps {
  learning: Learning;
  /** Whether the learner has any progress stored, and whether a round is unfinished. */
  begun: boolean;
  midRound: boolean;
  now: number;
  /** The viewer's classes, to which the deck can be given. */
  classes: ClassLabel[];
  /** The id of the class whose member is learning. */
  ownClass?: string;
}

interface DayProps extends LearnProps {
  items: Item[];
  today: Today;
  summary: Summary;
}

const MAX_OF_THE_DAY = 12;

/** Renders a deck for its learner: the next round or the day's end, and their progress. */
export function LearnPage(page: LearnProps): Html {
  const { viewer, deck, learning, begun, midRound, now, classes, ownClass } = page;
  const { t } = viewer;
  const [items, today, summary] = [itemsOf(deck), todayOf(learning, now), summaryOf(learning, now)];
  const props = { ...page, items, today, summary };
  const [next, hardest] = [nextItems(items, learning, today), hardestItems(items, learning)];
  return (
    <Page
      viewer={viewer}
      sheet="teaching"
      title={deck.title}
      scripts={["dates", "listen", ...scanScripts(viewer)]}
    >
      <div
        id="learn"
        class="pupil-page"
        data-new={summary.total - summary.met}
        data-learning={summary.met - summary.known}
        data-known={summary.known}
        data-due={dueBy(summary, today.day)}
      >
        <Banner
          tint="mint"
          picture={<Cover id={deck.id} cover={coverOf(deck)} />}
          title={deck.title}
          lead={wordsName(learning.deck, t)}
        />
        {next.length > 0 || midRound
          ? <NextRound {...props} next={next} />
          : <DayDone {...props} />}
        <Panel
          title={t("learn.progress")}
          art="star"
          lead={summary.met > 0 ? undefined : t("learn.how")}
        >
          <StateBar t={t} summary={summary} />
          {summary.met > 0 && <ComingWeek t={t} summary={summary} />}
        </Panel>
        {hardest.length > 0 && (
          <Panel id="hardest" title={t("classes.hardest")} art="memo">
            <Pairs {...props} shown={hardest} />
          </Panel>
        )}
        {classes.length > 0 && <Giving {...props} />}
        <p class="links">
          <a href={to.deck(deck.id, wordFields(deck))}>{t("decks.see")}</a>
          {ownClass && <a href={to.schoolClass(ownClass)}>{t("roster.ownWork")}</a>}
        </p>
        {begun && (
          <Fold title={t("learn.forget")}>
            <p>{t("learn.forgetWarning")}</p>
            <PostButton action={to.learn(learning.deck, "deletion")} class="button danger">
              {t("learn.forget")}
            </PostButton>
          </Fold>
        )}
      </div>
    </Page>
  );
}

function NextRound({ next, ...props }: DayProps & { next: Item[] }): Html {
  const { viewer: { t }, learning, today, summary, midRound } = props;
  const fresh = next.filter(({ id }) => !learning.memories[id]);
  const count = dueBy(summary, today.day) + today.again.length;
  return (
    <Panel
      id="next"
      title={fresh.length > 0
        ? t("learn.meet", { count: fresh.length })
        : t("learn.toReview", { count })}
    >
      {fresh.length > 0 && <Pairs {...props} shown={fresh} />}
      <PostButton
        action={to.learn(learning.deck)}
        fields={{ offset: "" }}
        class="button primary large wide"
      >
        {t(midRound ? "classes.carryOn" : "learn.match")}
      </PostButton>
    </Panel>
  );
}

function DayDone(props: DayProps): Html {
  const { viewer: { t, idempotencyKey }, learning, items, today, summary } = props;
  const worked = itemsOfTheDay(items, learning, today);
  const hasNew = summary.met < summary.total;
  const nextDay = hasNew ? today.day + 1 : Math.min(...Object.keys(summary.due).map(Number));
  return (
    <section id="done" class="panel day-done">
      <Art name="trophy" />
      <h2>{t("learn.doneToday")}</h2>
      {worked.length > 0 && (
        <p>{t("learn.didToday", { met: today.met.length, reviewed: today.reviewed.length })}</p>
      )}
      <p>
        <b>
          {nextDay === today.day + 1
            ? t("learn.backTomorrow")
            : t("learn.backOn", { day: t.date(nextDay * DAY) })}
        </b>
      </p>
      {distinctPairs(worked.map(({ pair }) => pair), 2).length === 2 && (
        <PostButton
          action={to.learn(learning.deck, "games")}
          idempotencyKey={idempotencyKey()}
          class="button primary large wide"
        >
          {t("learn.asMemory")}
        </PostButton>
      )}
      {hasNew && (
        <PostButton
          action={to.learn(learning.deck)}
          fields={{ more: "on", unseen: "on", offset: "" }}
          class="button wide"
        >
          {t("learn.more")}
        </PostButton>
      )}
      {worked.length > 0 && <Pairs {...props} shown={worked.slice(0, MAX_OF_THE_DAY)} />}
      {worked.length > MAX_OF_THE_DAY && <p>+{worked.length - MAX_OF_THE_DAY}</p>}
    </section>
  );
}

function Pairs({ viewer, deck, shown }: DeckProps & { shown: Item[] }): Html {
  const pairIn = ({ pairs }: Deck, id: number) => pairs.find((pair) => pair.id === id)!;
  return (
    <ul class="pair-list">
      {shown.map(({ id }) => (
        <li data-pair={id}>
          <BothSides viewer={viewer} deck={deck} pair={pairIn(deck, id)} />
        </li>
      ))}
    </ul>
  );
}

function Giving({ viewer: { t }, learning, classes }: LearnProps): Html {
  const choices = classes.map(({ id, title }): Choice => [id, title]);
  return (
    <Panel id="class" title={t("learn.give")} art="owl">
      <Form class="chooser" action={to.learn(learning.deck, "classes")}>
        <Select name="class" label={t("fields.class")} choices={choices} />
        <button type="submit" class="button">{t("classes.setIt")}</button>
      </Form>
    </Panel>
  );
}
