import { messagesIn, type Translator } from "../../locales/locales.ts";
import type { Html } from "../html.ts";
import { Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import type { Viewer } from "../viewer.ts";

const TOPICS = ["turn", "modes", "keys", "score", "together"] as const;
const ARTISTS = "Delapouite, Lorc, Caro Asercion, Cathelineau, Sbed, Skoll";

/** Draws the page on how to play, with the credits. */
export function HelpPage({ viewer }: { viewer: Viewer }): Html {
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("help.title")}>
      <h1>{t("help.title")}</h1>
      {TOPICS.map((topic) => <Topic t={t} topic={topic} />)}
      <Panel id="credits" title={t("help.credits")}>
        <p>
          {t("help.icons", { artists: ARTISTS })}{" "}
          <a href="https://game-icons.net/">game-icons.net</a>,{" "}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
        </p>
        <p>{t("help.emoji")}</p>
      </Panel>
    </Page>
  );
}

function Topic({ t, topic }: { t: Translator; topic: typeof TOPICS[number] }): Html {
  const paragraphs = [...messagesIn(`help.topics.${topic}`)].filter(([name]) => name !== "title");
  return (
    <Panel title={t(`help.topics.${topic}.title`)}>
      {paragraphs.map(([, key]) => <p>{t(key)}</p>)}
    </Panel>
  );
}
