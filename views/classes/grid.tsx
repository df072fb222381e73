import { unnumbered } from "@/features/classes/assignment.ts";
import type { PupilLine } from "@/features/classes/report.ts";
import type { SchoolClass } from "@/features/classes/roster.ts";
import type { TermColumn } from "@/features/classes/term.ts";
import type { Summary } from "@/features/learning/learning.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import type { GivenDeck } from "@/views/learning/lists.tsx";
import { classes } from "@/views/parts/class_names.ts";
import { Day } from "@/views/parts/day.tsx";
import { kindAndState } from "./labels.ts";

interface GridProps {
  t: Translator;
  schoolClass: SchoolClass;
  term: TermColumn[];
  given: GivenDeck[];
}

// A lower mark is tinted, so that it is seen at a glance.
const LOW_MARK = 60;

/** Renders a class's members against the decks that they learn, and its assignments, the latest first. */
export function Grid({ t, schoolClass: { id, title, members }, term, given }: GridProps): Html {
  const columns = term.toReversed();
  const namesakes = Map.groupBy(members, ({ name }) => unnumbered(name));
  const heads = columns.map(({ assignment }) => (
    <th scope="col">
      <a href={to.assignment(assignment.id, { report: true })}>
        <bdi>{assignment.title}</bdi>
      </a>
      <small>{kindAndState(assignment, t)}</small>
      <small>
        <Day t={t} moment={assignment.due ?? assignment.createdAt} />
      </small>
    </th>
  ));
  const rows = members.map((member, at) => (
    <tr data-member={member.id}>
      <th scope="row">
        <a href={to.member(id, member.id)}>
          <bdi>{member.name}</bdi>
        </a>
        {namesakes.get(unnumbered(member.name))!.length > 1 && <small>{member.schoolId}</small>}
      </th>
      {given.map(({ summaries }) => knownCell(summaries[at], t))}
      {columns.map(({ assignment, lines }) => cell(lines[at], assignment.total, t))}
    </tr>
  ));
  return (
    <div class="term" role="region" aria-label={title} tabindex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("classes.heads.name")}</th>
            {given.map(({ deck, title }) => (
              <th scope="col">
                <a href={to.learn(deck)}>
                  <bdi>{title}</bdi>
                </a>
                <small>{t("learn.pairsKnown")}</small>
              </th>
            ))}
            {heads}
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}

function cell(
  { state, mark, best = 0, late, found }: PupilLine,
  total: number,
  t: Translator,
): Html {
  const told = mark ?? (state === "playing" ? `${found}/${total}` : t(`classes.states.${state}`));
  return (
    <td class={classes(state, mark !== undefined && best < LOW_MARK && "low")}>
      {told}
      {mark !== undefined && best > mark && ` (${best})`}
      {late && <small>{t("marks.late")}</small>}
    </td>
  );
}

function knownCell(summary: Summary | undefined, t: Translator): Html {
  if (!summary?.met) return <td class="absent">{t("classes.states.absent")}</td>;
  const { known, met, total } = summary;
  return (
    <td>
      {known}
      <small>{t("learn.metOf", { met, all: total })}</small>
    </td>
  );
}
