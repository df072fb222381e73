import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Banner } from "@/views/parts/banner.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Page } from "@/views/parts/page.tsx";
import type { Viewer } from "@/views/viewer.ts";

const PARAGRAPHS = ["cookies", "games", "decks", "classes", "yours"] as const;

/** Renders the page that says what the site keeps, and for how long. */
export function PrivacyPage({ viewer, contact }: { viewer: Viewer; contact?: string }): Html {
  const { t } = viewer;
  const picture = <ArtFan names={[null, "key", null]} />;
  return (
    <Page viewer={viewer} title={t("privacy.title")}>
      <Banner tint="sky" picture={picture} title={t("privacy.title")} />
      <section class="panel">
        {PARAGRAPHS.map((name) => <p>{t(`privacy.${name}`)}</p>)}
        <div class="actions">
          <a class="button" href={to.myDevice()}>{t("me.device")}</a>
          {contact && <a class="button" href={contact}>{t("privacy.contact")}</a>}
        </div>
      </section>
    </Page>
  );
}
