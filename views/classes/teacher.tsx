import type { Report } from "@/features/classes/race.ts";
import { KeyOffer } from "@/views/account/key.tsx";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { EmbedCode } from "@/views/parts/embed.tsx";
import { Alert } from "@/views/parts/fields.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { Share } from "@/views/parts/share.tsx";
import type { ScriptName } from "@/views/scripts.ts";
import type { Problem, Viewer } from "@/views/viewer.ts";
import { RaceView } from "./race.tsx";
import { ReportView } from "./report.tsx";

interface TeacherProps {
  viewer: Viewer;
  report: Report;
  /** Whether the report was asked for, which is otherwise folded while a projector may show the page. */
  asked: boolean;
  keyless: boolean;
  problem?: Problem;
}

const SCRIPTS: ScriptName[] = ["requests", "board", "live", "copy", "print", "dates"];

/** Renders an assignment for its maker: what a projector shows, the report, and how to hand it out. */
export function TeacherPage({ viewer, report, asked, keyless, problem }: TeacherProps): Html {
  const { race } = report;
  const isProjected = race.live && !asked;
  return (
    <Page viewer={viewer} sheet="teaching" title={race.title} scripts={SCRIPTS}>
      <Alert problem={problem} />
      <div class={isProjected ? "broad whole-screen" : undefined}>
        <RaceView viewer={viewer} race={race} />
      </div>
      {isProjected && race.stage !== "closed"
        ? <FoldedReport viewer={viewer} report={report} />
        : <ReportView viewer={viewer} report={report} />}
      {race.stage !== "closed" && <Handout viewer={viewer} report={report} />}
      {keyless && <KeyOffer viewer={viewer} />}
      <Deletion viewer={viewer} report={report} />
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
  { viewer, report: { race: { id, code, title } } }: Pick<TeacherProps, "viewer" | "report">,
): Html {
  return (
    <div class="on-screen">
      <Panel title={viewer.t("decks.share")} art="balloon">
        <Share viewer={viewer} path={to.join(code)} textOnly />
        <EmbedCode viewer={viewer} path={to.embeddedAssignment(id)} title={title} />
      </Panel>
    </div>
  );
}

function Deletion({ viewer: { t }, report }: Pick<TeacherProps, "viewer" | "report">): Html {
  return (
    <div class="panel on-screen">
      <p class="quiet">{t("classes.teachersData")}</p>
      <Fold title={t("classes.delete")}>
        <p>{t("classes.deleteWarning")}</p>
        <PostButton action={to.classPart(report.race.id, "deletion")} class="button danger">
          {t("decks.deleteForGood")}
        </PostButton>
      </Fold>
    </div>
  );
}
