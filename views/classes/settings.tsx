import { DECK_LIMITS } from "@/decks/deck.ts";
import type { ClassLabel } from "@/features/classes/class_records.ts";
import type { Race } from "@/features/classes/race.ts";
import { DAY, dayOf } from "@/lib/days.ts";
import { to } from "@/views/addresses.ts";
import { asDrawn } from "@/views/decks/props.ts";
import type { Html } from "@/views/html.ts";
import { Input } from "@/views/parts/fields.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { ClassChoice } from "./new.tsx";
import type { FormProps } from "./new_class.tsx";

interface SettingsProps extends FormProps {
  race: Race;
  classes: ClassLabel[];
}

/** Renders, folded, the ways to change an assignment, to set it again and to delete it. */
export function AssignmentSettings(props: SettingsProps): Html {
  const { viewer: { t }, race } = props;
  return (
    <div class="panel on-screen">
      <TitleAndDate {...props} />
      <SetAgain {...props} />
      <Fold title={t("classes.delete")}>
        <p>{t("classes.deleteWarning")}</p>
        <PostButton
          action={to.assignmentPart(race.id, "deletion", { then: "list" })}
          class="button danger"
        >
          {t("decks.deleteForGood")}
        </PostButton>
      </Fold>
      <p class="quiet">{t(race.class ? "roster.teachersData" : "classes.teachersData")}</p>
    </div>
  );
}

function TitleAndDate(
  { viewer: { t }, race: { id, title, due }, typed: sent, problem }: SettingsProps,
): Html {
  const typed = sent?.has("was-title") ? sent : undefined;
  // A date lasts until the teacher's midnight, and noon of that day falls on the same UTC day.
  const day = due ? dayOf(due - DAY / 2) : "";
  return (
    <Fold title={t("classes.change")} open={typed !== undefined}>
      <Form
        class="chooser"
        action={to.assignmentPart(id, "settings")}
        fields={{ ...asDrawn({ title, due: day }, typed), offset: "" }}
        reloads
      >
        <Input
          name="title"
          label={t("fields.title")}
          value={typed?.get("title") ?? title}
          most={DECK_LIMITS.title}
          problem={typed && problem}
        />
        <Input
          name="due"
          type="date"
          label={t("fields.due")}
          value={typed?.get("due") ?? day}
          problem={typed && problem}
        />
        <button type="submit" class="button">{t("site.save")}</button>
      </Form>
    </Fold>
  );
}

function SetAgain(
  { viewer: { t, idempotencyKey }, race, classes, typed: sent, problem }: SettingsProps,
): Html {
  const typed = sent?.has("due") && !sent.has("was-title") ? sent : undefined;
  const another = classes.find(({ id }) => id !== race.class)?.id;
  return (
    <Fold title={t("classes.setCopy")} open={typed !== undefined}>
      <Form
        class="chooser"
        action={to.assignmentPart(race.id, "copies")}
        fields={{ offset: "" }}
        idempotencyKey={idempotencyKey()}
      >
        <ClassChoice t={t} classes={classes} chosen={typed?.get("class") ?? another} />
        <Input
          name="due"
          type="date"
          label={t("fields.due")}
          value={typed?.get("due")}
          problem={typed && problem}
        />
        <button type="submit" class="button">{t("classes.setIt")}</button>
      </Form>
    </Fold>
  );
}
