import type { Assignment } from "@/features/classes/assignment.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Day } from "@/views/parts/day.tsx";
import { Panel } from "@/views/parts/panel.tsx";

interface ListedProps {
  t: Translator;
  role: "teacher" | "pupil";
  assignments: Assignment[];
}

/** Lists the assignments that a player has set or joined, if there are any. */
export function ListedAssignments({ t, role, assignments }: ListedProps): Html | null {
  if (assignments.length === 0) return null;
  const item = ({ id, title, createdAt, pupils }: Assignment) => (
    <li>
      <a href={to.assignment(id)}>
        <bdi>{title}</bdi>
      </a>
      <small>
        {role === "teacher" && `${t("classes.pupils", { count: pupils.length })} · `}
        <Day t={t} moment={createdAt} />
      </small>
    </li>
  );
  return (
    <Panel id={`as-${role}`} title={t(`classes.listed.${role}`)} art="owl">
      <ul class="pairs">{assignments.map(item)}</ul>
    </Panel>
  );
}
