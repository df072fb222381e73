import type { Member, SchoolClass } from "@/features/classes/roster.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Banner } from "@/views/parts/banner.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Alert, faultMarks } from "@/views/parts/fields.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { isolated } from "@/views/parts/text.ts";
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

/** Asks for the card of a member who is not signed in. A frame has no cookies, so it links out. */
export function CardWanted({ viewer, assignment }: { viewer: Viewer; assignment?: string }): Html {
  const { t, frame } = viewer;
  return (
    <Page viewer={viewer} title={t("roster.cardWanted")}>
      <Banner
        tint="sky"
        picture={<ArtFan names={[null, "key", null]} />}
        title={t("roster.cardWanted")}
        lead={t("problems.barred.no-card")}
        alone
      >
        {frame && assignment
          ? (
            <a class="button primary large" href={to.assignment(assignment)} target="_blank">
              {t("classes.go")}
            </a>
          )
          : (
            <Form class="stacked-form" action={to.join()}>
              <CodeField viewer={viewer} label={t("roster.cardCode")} />
              <button type="submit" class="button primary large wide">{t("classes.go")}</button>
            </Form>
          )}
      </Banner>
    </Page>
  );
}

/** Renders what a scanned card opens: its member's name, and the button that signs them in. */
export function CardPage(
  { viewer, schoolClass, member }: { viewer: Viewer; schoolClass: SchoolClass; member: Member },
): Html {
  const title = viewer.t("roster.hello", { name: isolated(member.name) });
  return (
    <Page viewer={viewer} title={viewer.t("classes.join")} scripts={["card"]}>
      <Banner
        tint="sky"
        picture={<ArtFan names={[null, member.animal, null]} />}
        title={title}
        lead={schoolClass.title}
        alone
      >
        <PostButton
          action={to.join()}
          fields={{ code: member.card }}
          class="button primary large wide"
          autofocus
        >
          {viewer.t("roster.thatsMe")}
        </PostButton>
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
