import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Banner } from "@/views/parts/banner.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Alert, faultMarks } from "@/views/parts/fields.tsx";
import { Page } from "@/views/parts/page.tsx";
import type { Problem, Viewer } from "@/views/viewer.ts";

interface CodeProps {
  viewer: Viewer;
  typed?: string | null;
  problem?: Problem;
}

/** Renders the box for the code of a class or a room. */
export function JoinPage(props: CodeProps): Html {
  const { viewer, problem } = props;
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("classes.join")}>
      <Alert problem={problem} />
      <Banner
        tint="sky"
        picture={<ArtFan names={["owl", "fox", "panda"]} />}
        title={t("classes.join")}
        alone
      >
        <form class="stacked-form" action={to.join()}>
          <CodeField {...props} label={t("classes.code")} />
          <button type="submit" class="button primary large wide">{t("classes.go")}</button>
        </form>
      </Banner>
    </Page>
  );
}

/** Renders a field for a code, which a phone leaves as it is typed. */
export function CodeField({ typed, problem, label }: CodeProps & { label: string }): Html {
  return (
    <label class="field code-field">
      <span>{label}</span>
      <input
        name="code"
        value={typed ?? ""}
        dir="ltr"
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck={false}
        autofocus
        {...faultMarks(problem !== undefined)}
      />
    </label>
  );
}
