import type { ClassLabel } from "@/features/classes/class_records.ts";
import type { Report } from "@/features/classes/race.ts";
import { KeyOffer } from "@/views/account/key.tsx";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { EmbedCode } from "@/views/parts/embed.tsx";
import { Alert } from "@/views/parts/fields.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { Share } from "@/views/parts/share.tsx";
import type { ScriptName } from "@/views/scripts.ts";
import type { FormProps } from "./new_class.tsx";
import { RaceView } from "./race.tsx";
import { ReportView } from "./report.tsx";
import { AssignmentSettings } from "./settings.tsx";

interface TeacherProps extends FormProps {
  report: Report;
  classes: ClassLabel[];
  /** Whether the report was asked for, which is otherwise folded while a projector may show the page. */
  asked: boolean;
  hasRecoveryKey: boolean;
}

const SCRIPTS: ScriptName[] = ["requests", "board", "live", "copy", "print", "dates"];

/** Renders an assignment for its maker: what a projector shows, the report, and how to hand it out. */
export function TeacherPage(props: TeacherProps): Html {
  const { viewer, report, classes, asked, hasRecoveryKey, problem } = props;
  const { race } = report;
  const isProjected = race.live && !asked;
  const ownClass = classes.find(({ id }) => id === race.class);
  return (
    <Page viewer={viewer} sheet="teaching" title={race.title} scripts={SCRIPTS}>
      <Alert problem={problem} />
      <div class={isProjected ? "broad whole-screen" : undefined}>
        <RaceView viewer={viewer} race={race} />
      </div>
      {ownClass && (
        <a class="on-screen" href={to.schoolClass(ownClass.id)}>
          {viewer.t("roster.back")}: <bdi>{ownClass.title}</bdi>
        </a>
      )}
      {!asked && race.stage !== "closed"
        ? <FoldedReport viewer={viewer} report={report} />
        : <ReportView viewer={viewer} report={report} />}
      {race.stage !== "closed" && <Handout viewer={viewer} report={report} />}
      {!hasRecoveryKey && <KeyOffer viewer={viewer} />}
      <AssignmentSettings {...props} race={race} />
    </Page>
  );
}

function FoldedReport({ viewer, report }: Pick<TeacherProps, "viewer" | "report">): Html {
  const fresh = to.assignment(report.race.id, { report: true });
  return (
    <Fold
      title={viewer.t("classes.reportSoFar")}
      hx-get={fresh}
      hx-trigger="toggle"
      hx-select="#report"
      hx-target="#report"
      hx-swap="outerHTML"
    >
      <ReportView viewer={viewer} report={report} />
    </Fold>
  );
}

function Handout(
  { viewer, report: { race } }: Pick<TeacherProps, "viewer" | "report">,
): Html {
  const { id, code, title } = race;
  return (
    <div class="on-screen">
      <Panel title={viewer.t("decks.share")} art="balloon">
        <Share viewer={viewer} path={to.join(code)} textOnly />
        {!race.class && (
          <EmbedCode
            viewer={viewer}
            path={to.embeddedAssignment(id)}
            title={title}
          />
        )}
      </Panel>
    </div>
  );
}
