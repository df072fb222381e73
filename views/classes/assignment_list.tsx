import type { Assignment } from "@/features/classes/assignment.ts";
import type { ClassLabel } from "@/features/classes/class_records.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Day } from "@/views/parts/day.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { isolated } from "@/views/parts/text.ts";
import { kindAndState } from "./labels.ts";

interface ListedProps {
  t: Translator;
  role: "teacher" | "pupil";
  assignments: Assignment[];
  classes: ClassLabel[];
}

/** Lists the assignments that a player has set or joined, if there are any. */
export function ListedAssignments({ t, role, assignments, classes }: ListedProps): Html | null {
  if (assignments.length === 0) return null;
  const item = (assignment: Assignment) => {
    const { id, title, createdAt, pupils } = assignment;
    const about = [
      ...classes.filter(({ id }) => id === assignment.class).map(({ title }) => isolated(title)),
      kindAndState(assignment, t),
      ...role === "teacher" ? [t("classes.pupils", { count: pupils.length })] : [],
    ];
    return (
      <li>
        <span>
          <a href={to.assignment(id)}>
            <bdi>{title}</bdi>
          </a>
          <small>
            {about.join(" · ")} · <Day t={t} moment={createdAt} />
          </small>
        </span>
      </li>
    );
  };
  return (
    <Panel id={`as-${role}`} title={t(`classes.listed.${role}`)} art="owl">
      <ul class="pairs">{assignments.map(item)}</ul>
    </Panel>
  );
}

/** Lists a teacher's classes, with the way to make one. */
export function ListedClasses({ t, classes }: Pick<ListedProps, "t" | "classes">): Html {
  return (
    <Panel
      id="classes"
      title={t("roster.mine")}
      art="books"
      lead={classes.length > 0 ? undefined : t("roster.lead")}
    >
      {classes.length > 0 && (
        <ul class="pairs">
          {classes.map(({ id, title }) => (
            <li>
              <a href={to.schoolClass(id)}>
                <bdi>{title}</bdi>
              </a>
            </li>
          ))}
        </ul>
      )}
      <a class="button" href={to.newClass}>{t("roster.make")}</a>
    </Panel>
  );
}

/** Renders the way back to their own page for a member who is signed in, if one is. */
export function ToOwnClass({ t, id }: { t: Translator; id?: string }): Html | null {
  return id
    ? <a class="button primary large" href={to.schoolClass(id)}>{t("roster.ownWork")}</a>
    : null;
}
