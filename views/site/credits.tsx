import type { Translator } from "@/locales/locales.ts";
import type { Html } from "@/views/html.ts";
import { Panel } from "@/views/parts/panel.tsx";

const ARTISTS = "Delapouite, Lorc, Caro Asercion, Cathelineau, Faithtoken, Sbed, Skoll";

const NOTICES = [
  "Fluent Emoji: Copyright (c) Microsoft Corporation.",
  "country-flag-icons: Copyright (c) 2020 @catamphetamine.",
  "CLDR: Copyright Unicode, Inc.",
  "Fredoka: Copyright 2016 The Fredoka Project Authors.",
  "Andika: Copyright (c) 2004-2022 SIL International.",
];

const LIBRARIES = [
  "Hono (MIT)",
  "htmx (0BSD)",
  "Lightning CSS (MPL-2.0)",
  "intl-messageformat (BSD-3-Clause)",
  "csv-parse (MIT)",
  "entities (BSD-2-Clause)",
  "@fastify/busboy (MIT)",
  "sharp (Apache-2.0)",
  "ts-fsrs (MIT)",
  "uqr (MIT)",
  "pg (MIT)",
  "zip.js (BSD-3-Clause)",
  "htmlparser2 (MIT)",
  "numfmt (MIT)",
  "jschardet (0BSD)",
  "iconv-lite (MIT)",
  "lru-cache (BlueOak-1.0.0)",
  "p-queue (MIT)",
  "Comlink (Apache-2.0)",
  "music-metadata (MIT)",
  "@bufbuild/protobuf (Apache-2.0 and BSD-3-Clause)",
  "heic-decode (ISC)",
  "libheif-js (LGPL-3.0)",
];

/** Names those whose pictures, type and code the game uses, with their licences. */
export function Credits({ t }: { t: Translator }): Html {
  return (
    <Panel id="credits" title={t("help.credits")} art="palette">
      <p>
        {t("help.icons", { artists: ARTISTS })}{" "}
        <a href="https://game-icons.net/">game-icons.net</a>,{" "}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
      </p>
      <p>{t("help.emoji")}</p>
      <p>{t("help.library")}</p>
      <p>
        {t("help.fonts")} <a href="https://openfontlicense.org/">SIL OFL 1.1</a>.
      </p>
      <p>{t("help.libraries", { libraries: t.and(LIBRARIES) })}</p>
      <ul lang="en">
        {NOTICES.map((notice) => (
          <li>
            <small>{notice}</small>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
