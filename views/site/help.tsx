import { ALL_MODES } from "@/game/options.ts";
import { type MessageKey, messagesIn, type Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Banner } from "@/views/parts/banner.tsx";
import { Emblem } from "@/views/parts/emblem.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import type { Viewer } from "@/views/viewer.ts";
import { Credits } from "./credits.tsx";
import { quotedLabels } from "./labels.ts";

const PICTURES = {
  turn: "star",
  modes: "die",
  together: "balloon",
  fair: "hand",
  score: "trophy",
  journey: "mountain",
  decks: "palette",
  classes: "owl",
  data: "key",
  keys: "compass",
} as const;

type TopicName = keyof typeof PICTURES;

const TOPICS = Object.keys(PICTURES) as TopicName[];

interface Wording {
  t: Translator;
  /** The screens' labels, for a paragraph's placeholders. */
  labels: Record<string, string>;
}

/** Renders the page on how to play, with the credits. */
export function HelpPage({ viewer }: { viewer: Viewer }): Html {
  const { t } = viewer;
  const labels = quotedLabels(t);
  const picture = <ArtFan names={[null, "owl", null]} />;
  return (
    <Page viewer={viewer} sheet="site" title={t("help.title")}>
      <Banner tint="mint" picture={picture} title={t("help.title")} />
      {TOPICS.map((topic) => <Topic t={t} labels={labels} topic={topic} />)}
      <Credits t={t} />
    </Page>
  );
}

/** Renders a topic's paragraphs, with those of its group `more` folded away below them. */
function Topic({ t, labels, topic }: Wording & { topic: TopicName }): Html {
  const messages = messagesIn(`help.topics.${topic}`);
  const paragraphs = [...messages].filter(([name]) => !name.endsWith("title"));
  const { shown = [], folded = [] } = Object.groupBy(
    paragraphs,
    ([name]) => name.startsWith("more.") ? "folded" : "shown",
  );
  const more = messages.get("more.title");
  return (
    <Panel id={topic} title={t(`help.topics.${topic}.title`)} art={PICTURES[topic]}>
      {topic === "turn" && <Examples t={t} />}
      <Paragraphs t={t} labels={labels} messages={shown} />
      {more && (
        <Fold title={t(more)}>
          <Paragraphs t={t} labels={labels} messages={folded} />
        </Fold>
      )}
      <WaysOn t={t} topic={topic} />
    </Panel>
  );
}

function Paragraphs({ t, labels, messages }: Wording & { messages: [string, MessageKey][] }): Html {
  return <>{messages.map(([name, key]) => <Paragraph about={name} text={t(key, labels)} />)}</>;
}

function WaysOn({ t, topic }: { t: Translator; topic: TopicName }): Html | null {
  const library = <a class="button" href={to.library}>{t("library.title")}</a>;
  const newDeck = <a class="button" href={to.newDeck}>{t("decks.make")}</a>;
  const ways: Partial<Record<TopicName, Html[]>> = {
    fair: [<a class="button" href={to.setup()}>{t("setup.title")}</a>],
    journey: [
      <a class="button" href={to.journey}>{t("journey.title")}</a>,
      <a class="button" href={to.daily}>{t("daily.title")}</a>,
    ],
    decks: [newDeck],
    classes: [<a class="button" href={to.classes}>{t("roster.mine")}</a>, library, newDeck],
    data: [<a class="button" href={to.myDevice()}>{t("me.device")}</a>],
    keys: [<a class="button" href={to.switchAccess}>{t("preferences.title")}</a>],
  };
  return ways[topic] ? <div class="actions">{ways[topic]}</div> : null;
}

function Paragraph({ about, text }: { about: string; text: string }): Html {
  const mode = ALL_MODES.find((mode) => mode === about);
  if (!mode) return <p>{text}</p>;
  return (
    <p class="about-mode">
      <Emblem mode={mode} />
      <span>{text}</span>
    </p>
  );
}

function Examples({ t }: { t: Translator }): Html {
  return (
    <ul class="examples">
      <li class="mint">
        <ArtFan names={["fox", "fox"]} />
        {t("status.pair")}
      </li>
      <li class="rose">
        <ArtFan names={["frog", "strawberry"]} />
        {t("status.noPair")}
      </li>
    </ul>
  );
}
