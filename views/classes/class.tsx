import { DECK_LIMITS, type DeckLabel } from "@/decks/deck.ts";
import type { SchoolClass } from "@/features/classes/roster.ts";
import type { TermColumn } from "@/features/classes/term.ts";
import { KeyOffer } from "@/views/account/key.tsx";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import type { GivenDeck } from "@/views/learning/lists.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Alert, type Choice, Input, Select } from "@/views/parts/fields.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { PrintButton } from "@/views/parts/print_button.tsx";
import { scanScripts } from "@/views/scripts.ts";
import { Grid } from "./grid.tsx";
import { PACE, SetButtons } from "./new.tsx";
import { type FormProps, MembersField } from "./new_class.tsx";

interface ClassProps extends FormProps {
  schoolClass: SchoolClass;
  term: TermColumn[];
  given: GivenDeck[];
  /** The teacher's own decks, which can be set from here. */
  decks: DeckLabel[];
  hasRecoveryKey: boolean;
}

/** Renders a class for its teacher: the term's grid, and the ways to set work and to change the class. */
export function ClassPage(props: ClassProps): Html {
  const { viewer, schoolClass, term, hasRecoveryKey, problem } = props;
  const [{ t }, { id, title, members }] = [viewer, schoolClass];
  return (
    <Page
      viewer={viewer}
      sheet="teaching"
      title={title}
      scripts={["dates", "print", ...scanScripts(viewer)]}
    >
      <Alert problem={problem} />
      <Banner
        tint="sky"
        picture={<ArtFan names={["fox", "owl", "panda"]} />}
        title={title}
        lead={t("classes.pupils", { count: members.length })}
      >
        <div class="actions on-screen">
          <a class={term.length > 0 ? "button" : "button primary"} href={to.cards(id)}>
            {t("roster.printCards")}
          </a>
          <a class="button" href="#set">{t("roster.setWork")}</a>
        </div>
      </Banner>
      <div class={term.length > 3 ? "broad" : undefined}>
        <Panel
          id="term"
          title={t("roster.term")}
          lead={term.length > 0 ? t("roster.legend") : undefined}
        >
          <Grid t={t} schoolClass={schoolClass} term={term} given={props.given} />
          {term.length > 0 && (
            <div class="actions on-screen">
              <PrintButton t={t} />
              <a class="button" href={to.schoolClass(id, "marks.csv")}>{t("roster.marksCsv")}</a>
            </div>
          )}
        </Panel>
      </div>
      <div class="editor on-screen">
        <SetWork {...props} />
        {!hasRecoveryKey && <KeyOffer viewer={viewer} />}
        <Changes {...props} />
      </div>
    </Page>
  );
}

function SetWork({ viewer, schoolClass: { id }, decks, given }: ClassProps): Html {
  const { t, idempotencyKey } = viewer;
  const choices = decks.filter(({ pairs }) => pairs >= 2).map((
    { id, title },
  ): Choice => [id, title]);
  return (
    <Panel id="set" title={t("roster.setWork")} art="memo">
      {choices.length > 0 && (
        <Form
          class="stacked-form"
          action={to.assignments}
          fields={{ class: id, offset: "", ...PACE }}
          idempotencyKey={idempotencyKey()}
        >
          <div class="two-up">
            <Select name="deck" label={t("fields.deck")} choices={choices} />
            <Input name="due" type="date" label={t("fields.due")} />
          </div>
          <SetButtons viewer={viewer} />
        </Form>
      )}
      <p class="links">
        <a href={to.newDeck}>{t("decks.make")}</a>
        <a href={to.library}>{t("decks.fromLibrary")}</a>
      </p>
      <small>{t("learn.giveHow")}</small>
      {given.map(({ deck, title }) => (
        <PostButton action={to.learn(deck, "classes")} fields={{ class: id, given: "off" }}>
          {t("learn.takeBack", { title })}
        </PostButton>
      ))}
    </Panel>
  );
}

function Changes(props: ClassProps): Html {
  const { viewer: { t }, schoolClass: { id, title }, typed, problem } = props;
  return (
    <div class="panel">
      <Fold title={t("roster.addMembers")} open={typed?.has("members")}>
        <Form class="stacked-form" action={to.schoolClass(id, "members")}>
          <MembersField {...props} />
          <button type="submit" class="button primary">{t("decks.add")}</button>
        </Form>
      </Fold>
      <Fold title={t("classes.rename")} open={typed?.has("title")}>
        <Form class="chooser" action={to.schoolClass(id)}>
          <Input
            name="title"
            label={t("roster.title")}
            value={typed?.get("title") ?? title}
            most={DECK_LIMITS.title}
            problem={problem}
          />
          <button type="submit" class="button">{t("site.save")}</button>
        </Form>
      </Fold>
      <Fold title={t("roster.delete")}>
        <p>{t("roster.deleteWarning")}</p>
        <PostButton action={to.schoolClass(id, "deletion")} class="button danger">
          {t("decks.deleteForGood")}
        </PostButton>
      </Fold>
      <p class="quiet">{t("roster.teachersData")}</p>
    </div>
  );
}
