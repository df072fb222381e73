import { to } from "../addresses.ts";
import type { Html } from "../html.ts";
import { Alert } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import type { Viewer } from "../viewer.ts";

/** Says why a request could not be done, with a way to start again. */
export function ProblemPage(props: { viewer: Viewer; text: string; status: number }): Html {
  const { viewer, text, status } = props;
  const { t } = viewer;
  const title = status === 404 ? t("site.missing") : t("site.trouble");
  return (
    <Page viewer={viewer} title={title}>
      <section class="panel centred">
        <h1>{title}</h1>
        <Alert problem={{ text }} />
        <a class="button primary" href={to.home}>{t("site.again")}</a>
      </section>
    </Page>
  );
}
