import {
  dayAt,
  type DeckAddress,
  dueBy,
  hasWork,
  type Summary,
} from "@/features/learning/learning.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Child, Html } from "@/views/html.ts";
import { PostButton } from "@/views/parts/form.tsx";
import { Panel } from "@/views/parts/panel.tsx";

/** A deck that someone may be learning, at a moment. It has no summary until they begin. */
export interface LearntDeck {
  deck: DeckAddress;
  title: string;
  summary?: Summary;
  now: number;
}

/** A deck that a class has been given, with a summary for each of some members who has begun it. */
export interface GivenDeck extends Pick<LearntDeck, "deck" | "title"> {
  summaries: (Summary | undefined)[];
}

interface ListProps {
  t: Translator;
  learnt: LearntDeck[];
}

/** Renders the button that goes on to a deck's next round, by way of its page if that has new pairs. */
export function GoOn(
  props: { deck: DeckAddress; class: string; autofocus?: boolean; children: Child },
): Html {
  const { deck, ...button } = props;
  return <PostButton action={to.learn(deck)} fields={{ unseen: "on", offset: "" }} {...button} />;
}

/** Lists the decks that someone is learning or has been given, if there are any. */
export function LearntDecks({ t, learnt }: ListProps): Html | null {
  if (learnt.length === 0) return null;
  const item = (one: LearntDeck) => (
    <li>
      <span>
        <a href={to.learn(one.deck)}>
          <bdi>{one.title}</bdi>
        </a>
        <small>
          {dueLabel(one, t)}
          {one.summary &&
            ` · ${t("learn.knownOf", { known: one.summary.known, all: one.summary.total })}`}
        </small>
      </span>
      {(!one.summary || hasWork(one.summary, one.now)) && (
        <GoOn deck={one.deck} class="button primary">{t("learn.learn")}</GoOn>
      )}
    </li>
  );
  return (
    <Panel id="learning" title={t("learn.learning")} art="books">
      <ul class="pairs">{learnt.map(item)}</ul>
    </Panel>
  );
}

/** Returns the label for a deck's work today. */
export function dueLabel({ summary, now }: LearntDeck, t: Translator): string {
  const count = summary ? dueBy(summary, dayAt(summary, now)) : 0;
  if (count > 0) return t("learn.toReview", { count });
  return t(!summary || hasWork(summary, now) ? "learn.waiting" : "learn.doneToday");
}
