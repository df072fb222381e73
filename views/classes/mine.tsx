import type { Assignment } from "@/features/classes/assignment.ts";
import type { ClassLabel } from "@/features/classes/class_records.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art } from "@/views/parts/art.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { Day } from "@/views/parts/day.tsx";
import { DeckSources } from "@/views/parts/deck_sources.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { isolated } from "@/views/parts/text.ts";
import { scanScripts } from "@/views/scripts.ts";
import type { Viewer } from "@/views/viewer.ts";
import { kindAndState } from "./labels.ts";

interface ListedProps {
  t: Translator;
  role: "teacher" | "pupil";
  assignments: Assignment[];
  classes: ClassLabel[];
}

interface MyClassesProps {
  viewer: Viewer;
  taught: ClassLabel[];
  /** The assignments that the player has set, and those that they have joined. */
  set: Assignment[];
  joined: Assignment[];
  /** The id of the class whose member is signed in at this device. */
  ownClass?: string;
}

/** Renders a player's classes and assignments, as a pupil and as a teacher. */
export function MyClassesPage({ viewer, taught, set, joined, ownClass }: MyClassesProps): Html {
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t("roster.mine")} scripts={["dates", ...scanScripts(viewer)]}>
      <Banner tint="sky" picture={<Art name="owl" />} title={t("roster.mine")}>
        {ownClass
          ? <a class="button primary" href={to.schoolClass(ownClass)}>{t("roster.ownWork")}</a>
          : <a class="button" href={to.join()}>{t("classes.join")}</a>}
      </Banner>
      <Assignments t={t} role="pupil" assignments={joined} classes={[]} />
      <Classes t={t} classes={taught} />
      <Assignments t={t} role="teacher" assignments={set} classes={taught} />
      <Panel title={t("roster.quickly")} art="flag" lead={t("roster.anyDeck")}>
        <DeckSources t={t} />
      </Panel>
    </Page>
  );
}

function Assignments({ t, role, assignments, classes }: ListedProps): Html | null {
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
    <Panel id={`as-${role}`} title={t(`classes.listed.${role}`)} art="memo">
      <ul class="pairs">{assignments.map(item)}</ul>
    </Panel>
  );
}

function Classes({ t, classes }: Pick<ListedProps, "t" | "classes">): Html {
  const item = ({ id, title }: ClassLabel) => (
    <li>
      <a href={to.schoolClass(id)}>
        <bdi>{title}</bdi>
      </a>
    </li>
  );
  const lead = classes.length > 0 ? undefined : t("roster.lead");
  return (
    <Panel id="classes" title={t("roster.teaching")} art="books" lead={lead}>
      {classes.length > 0 && <ul class="pairs">{classes.map(item)}</ul>}
      <div class="actions">
        <a class="button" href={to.newClass}>{t("roster.make")}</a>
        <a class="button" href={to.helpOn("classes")}>{t("help.topics.classes.title")}</a>
      </div>
    </Panel>
  );
}
