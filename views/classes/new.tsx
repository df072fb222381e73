import type { Words } from "@/decks/art.ts";
import { DECK_LIMITS } from "@/decks/deck.ts";
import { CLASS_LIMITS } from "@/features/classes/assignment.ts";
import type { ClassLabel } from "@/features/classes/class_records.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Alert, type Choice, Input, Radios, Select } from "@/views/parts/fields.tsx";
import { Form } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import type { Problem, Viewer } from "@/views/viewer.ts";

interface RulesProps {
  viewer: Viewer;
  deck: string;
  title: string;
  classes: ClassLabel[];
  /** How many pairs the deck has. */
  held: number;
  typed: URLSearchParams;
  problem?: Problem;
}

/** The pace of the forms' assignments: a miss stays up for 2 seconds, or until the next pick. */
export const PACE = { pause: 2, quick: "on" };
const ROUND_SIZES = [4, 6, 8, 10];

/** Renders the two buttons that set a deck for a class, and the way to its rules. */
export function ForAClass(
  { viewer, deck, words, classes, learnable }: Pick<RulesProps, "viewer" | "deck" | "classes"> & {
    words: Words;
    learnable: boolean;
  },
): Html {
  const { t, idempotencyKey } = viewer;
  return (
    <Panel id="class" title={t("classes.forAClass")} art="owl">
      <Form
        class="stacked-form"
        action={to.assignments}
        fields={{ deck, ...words, ...PACE }}
        idempotencyKey={idempotencyKey()}
      >
        <ClassChoice t={t} classes={classes} />
        <SetButtons viewer={viewer} />
      </Form>
      <p class="links">
        <a href={to.newAssignment({ deck, ...words })}>{t("classes.chooseRules")}</a>
        {learnable && classes.length > 0 && (
          <a href={`${to.learn({ id: deck, ...words })}#class`}>{t("learn.give")}</a>
        )}
        <a href={to.newClass}>{t("roster.make")}</a>
      </p>
    </Panel>
  );
}

/** Renders the rules of a new assignment, as typed if they were refused. */
export function NewAssignmentPage(props: RulesProps): Html {
  const { viewer, deck, title, typed, problem } = props;
  const { t, idempotencyKey } = viewer;
  const kept = (name: string) => ({ [name]: typed.get(name) ?? undefined });
  const fields = { deck, ...kept("words"), ...kept("front-words"), offset: "", ...PACE };
  return (
    <Page viewer={viewer} sheet="teaching" title={t("classes.forAClass")} scripts={["dates"]}>
      <Banner
        tint="sky"
        picture={<ArtFan names={[null, "owl", null]} />}
        title={t("classes.forAClass")}
        lead={title}
      />
      <Alert problem={problem} />
      <Form class="panel" action={to.assignments} fields={fields} idempotencyKey={idempotencyKey()}>
        <Input
          name="title"
          label={t("fields.title")}
          value={typed.get("title") ?? title}
          most={DECK_LIMITS.title}
          problem={problem}
        />
        <ClassChoice t={t} classes={props.classes} chosen={typed.get("class")} />
        <Rules {...props} />
        <SetButtons viewer={viewer} />
      </Form>
    </Page>
  );
}

function Rules({ viewer: { t }, held, typed, problem }: RulesProps): Html {
  const faces = (["down", "up"] as const).map((way): Choice => [way, t(`classes.faces.${way}`)]);
  const sizes = ROUND_SIZES.map((size): Choice => [`${size}`, t.number(size)]);
  const usual: Choice = ["", t("classes.asUsual")];
  const most = Math.min(held, CLASS_LIMITS.pairs);
  return (
    <>
      <Radios
        name="faces"
        label={t("classes.cards")}
        value={typed.get("faces") ?? ""}
        choices={[usual, ...faces]}
      />
      <Radios
        name="pairs"
        label={t("classes.roundSize")}
        value={typed.get("pairs") ?? ""}
        choices={[usual, ...sizes]}
      />
      <small>
        {t("classes.usualRules", {
          marked: CLASS_LIMITS.markedRound,
          live: CLASS_LIMITS.usualRound,
        })}
      </small>
      <div class="two-up">
        <Input
          name="count"
          label={t("fields.count")}
          value={typed.get("count")}
          placeholder={t("classes.all", { count: most })}
          problem={problem}
        />
        <Input
          name="due"
          type="date"
          label={t("fields.due")}
          value={typed.get("due")}
          problem={problem}
        />
      </div>
    </>
  );
}

/** Renders the choice of the class that an assignment is for, if the teacher has any. */
export function ClassChoice(
  { t, classes, chosen }: { t: Translator; classes: ClassLabel[]; chosen?: string | null },
): Html | null {
  if (classes.length === 0) return null;
  const choices = classes.map(({ id, title }): Choice => [id, title]);
  return (
    <Select
      name="class"
      label={t("fields.class")}
      value={chosen}
      choices={[...choices, ["", t("classes.anyone")]]}
    />
  );
}

/** Renders the two ways to set an assignment. Homework is first, because Enter presses the first. */
export function SetButtons({ viewer: { t } }: { viewer: Viewer }): Html {
  return (
    <div class="starts">
      <button type="submit" class="button" name="marked" value="on">
        <Art name="house" />
        {t("classes.homework")}
      </button>
      <button type="submit" class="button" name="live" value="on">
        <Art name="flag" />
        {t("classes.live")}
      </button>
    </div>
  );
}
