import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Banner } from "@/views/parts/banner.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Alert } from "@/views/parts/fields.tsx";
import { Page } from "@/views/parts/page.tsx";
import type { Viewer } from "@/views/viewer.ts";

interface ProblemProps {
  viewer: Viewer;
  text: string;
  status: number;
}

/** Says why a request could not be done, in a line that goes above the page on screen. */
export function ProblemNotice({ viewer: { t, frame }, text, status }: ProblemProps): Html {
  return (
    <p role="alert">{text} {status === 404 && !frame && <a href={to.home}>{t("site.again")}</a>}</p>
  );
}

/** Says why a request could not be done, with a way to start again. */
export function ProblemPage({ viewer, text, status }: ProblemProps): Html {
  const { t } = viewer;
  const title = status === 404 ? t("site.missing") : t("site.trouble");
  const picture = <ArtFan names={[null, status === 404 ? "question" : "monkey", null]} />;
  return (
    <Page viewer={viewer} title={title}>
      <Banner tint="lilac" picture={picture} title={title} alone>
        <Alert problem={{ text }} />
        <a class="button primary large" href={to.home} target={viewer.frame && "_blank"}>
          {t("site.again")}
        </a>
        {status === 404 && !viewer.frame && <a href={to.join()}>{t("classes.join")}</a>}
      </Banner>
    </Page>
  );
}
