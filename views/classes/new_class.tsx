import { DECK_LIMITS } from "@/decks/deck.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Banner } from "@/views/parts/banner.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Alert, type Choice, Input, Radios, TextBox } from "@/views/parts/fields.tsx";
import { Form } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import type { Problem, Viewer } from "@/views/viewer.ts";

/** Who looks at a form, and what they had typed if it was refused. */
export interface FormProps {
  viewer: Viewer;
  typed?: URLSearchParams;
  problem?: Problem;
}

const ORDERS = ["first-last", "last-first", "name-id"] as const;

/** Renders the form that makes a class from a pasted list. */
export function NewClassPage(props: FormProps): Html {
  const { viewer, typed, problem } = props;
  const { t, idempotencyKey } = viewer;
  return (
    <Page viewer={viewer} sheet="teaching" title={t("roster.make")}>
      <Banner
        tint="sky"
        picture={<ArtFan names={["fox", "owl", "panda"]} />}
        title={t("roster.make")}
        lead={t("roster.lead")}
      />
      <Alert problem={problem} />
      <Form class="panel" action={to.classes} idempotencyKey={idempotencyKey()}>
        <Input
          name="title"
          label={t("roster.title")}
          value={typed?.get("title")}
          most={DECK_LIMITS.title}
          problem={problem}
        />
        <MembersField {...props} />
        <button type="submit" class="button primary">{t("roster.make")}</button>
        <small>{t("roster.teachersData")}</small>
      </Form>
    </Page>
  );
}

/** Renders the box for a class list, and the question about its columns if it raised one. */
export function MembersField({ viewer: { t }, typed, problem }: FormProps): Html {
  const choices = ORDERS.map((order): Choice => [order, t(`roster.orders.${order}`)]);
  return (
    <>
      <TextBox
        name="members"
        label={t("fields.members")}
        hint={t("roster.membersHint")}
        value={typed?.get("members")}
        rows={8}
        problem={problem}
      />
      {(problem?.field === "columns" || typed?.has("columns")) && (
        <Radios
          name="columns"
          label={t("fields.columns")}
          value={typed?.get("columns") ?? ORDERS[0]}
          choices={choices}
        />
      )}
    </>
  );
}
