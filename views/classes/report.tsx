import type { Report } from "@/features/classes/race.ts";
import { hardestPairs, type PairLine, type PupilLine } from "@/features/classes/report.ts";
import { readingOf } from "@/game/deal.ts";
import type { Pair } from "@/game/game.ts";
import { GAME_LIMITS } from "@/game/options.ts";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Avatar } from "@/views/parts/art.tsx";
import { Code } from "@/views/parts/code.tsx";
import { Input } from "@/views/parts/fields.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { PrintButton } from "@/views/parts/print_button.tsx";
import { stopwatch } from "@/views/parts/stopwatch.ts";
import { DataTable } from "@/views/parts/table.tsx";
import { isolated } from "@/views/parts/text.ts";
import type { Viewer } from "@/views/viewer.ts";
import { stateOf } from "./exports.ts";
import { percent } from "./labels.ts";
import { ReportedPair } from "./pair.tsx";

interface ReportProps {
  viewer: Viewer;
  report: Report;
}

const MAX_CONFUSIONS = 3;

/** Renders an assignment's results by pair and by pupil, with the ways to take them along. */
export function ReportView(props: ReportProps): Html {
  const { viewer: { t }, report: { race: { id }, pupils } } = props;
  return (
    <div id="report" class="report">
      {pupils.length > 0 && <ByPair {...props} />}
      {pupils.length > 0 && <ByPupil {...props} />}
      <div class="actions on-screen">
        <a class="button" href={to.assignment(id, { report: true })}>{t("room.refresh")}</a>
        {pupils.length > 0 && <TakeAlong {...props} />}
      </div>
    </div>
  );
}

function TakeAlong({ viewer: { t }, report: { race: { id } } }: ReportProps): Html {
  return (
    <>
      <PrintButton t={t} />
      <a class="button" href={to.assignmentPart(id, "results.csv")}>{t("classes.pupilsCsv")}</a>
      <a class="button" href={to.assignmentPart(id, "pairs.csv")}>{t("classes.pairsCsv")}</a>
      <a class="button" href={to.assignmentPart(id, "results.json")}>JSON</a>
    </>
  );
}

function ByPupil(props: ReportProps): Html {
  const { viewer: { t }, report } = props;
  const heads = report.marked
    ? [t("classes.heads.name"), t("marks.mark"), t("marks.best"), t("figures.time")]
    : [t("classes.heads.name"), t("figures.turns"), t("figures.time"), t("classes.heads.mixups")];
  const marks = ({ mark, best }: PupilLine) =>
    [mark, best].map((one) => one === undefined ? "–" : percent(one, t));
  const pupils = report.pupils.toSorted((one, other) =>
    one.name.localeCompare(other.name, t.language)
  );
  const rows = pupils.map((pupil) => [
    <Who {...props} pupil={pupil} />,
    ...report.marked
      ? [...marks(pupil), stopwatch(pupil.milliseconds)]
      : [pupil.turns, stopwatch(pupil.milliseconds), pupil.mixups.length],
  ]);
  return (
    <Panel title={t("classes.heads.pupils")} art="owl">
      <DataTable class="by-pupil" heads={heads} rows={rows} />
    </Panel>
  );
}

function Who(props: ReportProps & { pupil: PupilLine }): Html {
  const { viewer: { t }, report, pupil } = props;
  const [{ race }, { id, name, animal, state, found, late, missed }] = [report, pupil];
  return (
    <details>
      <summary>
        <Avatar name={animal} />
        <span>
          <bdi>{name}</bdi>
          <small class={late ? "late" : state}>
            {stateOf(pupil, t)}
            {state === "playing" && ` (${found}/${race.total})`}
          </small>
        </span>
      </summary>
      {missed.length > 0 && (
        <ul class="by-pair">
          {missed.map((place) => (
            <li>
              <b>
                <ReportedPair t={t} report={report} pair={report.set[place]} />
              </b>
            </li>
          ))}
        </ul>
      )}
      {race.class
        ? <a href={to.member(race.class, id)}>{t("roster.theirPage")}</a>
        : <PupilChanges {...props} />}
    </details>
  );
}

function PupilChanges(
  { viewer: { t }, report: { race }, pupil: { id, name } }: ReportProps & { pupil: PupilLine },
): Html {
  return (
    <>
      <Form class="chooser" action={to.pupil(race.id, id)}>
        <Input name="name" label={t("classes.heads.name")} value={name} most={GAME_LIMITS.name} />
        <button type="submit" class="button">{t("classes.rename")}</button>
      </Form>
      <p>
        {t("classes.theirCode")} <Code code={race.code + id} />
      </p>
      <Fold title={t("room.removeName", { name: isolated(name) })}>
        <p>{t("classes.removeWarning")}</p>
        <PostButton action={to.pupilDeletion(race.id, id)} class="button danger">
          {t("classes.removeForGood")}
        </PostButton>
      </Fold>
    </>
  );
}

function ByPair(props: ReportProps): Html {
  const { viewer: { t, idempotencyKey }, report: { race, pairs } } = props;
  const hard = pairs.filter(({ mixups }) => mixups > 0);
  const easy = pairs.filter(({ mixups }) => mixups === 0);
  const again = hardestPairs(pairs).length;
  const line = (line: PairLine) => <OnePair {...props} line={line} most={pairs[0].mixups} />;
  return (
    <Panel
      title={t("classes.hardest")}
      art="memo"
      lead={hard.length === 0 ? t("classes.noneYet") : undefined}
    >
      {hard.length > 0 && <ol class="by-pair">{hard.map(line)}</ol>}
      {again > 0 && (
        <PostButton
          class="button primary on-screen"
          action={to.assignmentPart(race.id, "repeats")}
          idempotencyKey={idempotencyKey()}
        >
          {t("classes.setAgain", { count: again })}
        </PostButton>
      )}
      {easy.length > 0 && (
        <Fold title={t("classes.easy", { count: easy.length })}>
          <ul class="by-pair">{easy.map(line)}</ul>
        </Fold>
      )}
    </Panel>
  );
}

function OnePair(
  { viewer: { t }, report, line, most }: ReportProps & { line: PairLine; most: number },
): Html {
  const { pair, mixups, pupils } = line;
  const others = confusionsToShow(line, report).slice(0, MAX_CONFUSIONS).map(({ pair, times }) => (
    <span class="other">
      <ReportedPair {...{ t, report, pair }} /> ({times}×)
    </span>
  ));
  return (
    <li>
      <b>
        <ReportedPair {...{ t, report, pair }} />
      </b>
      {mixups > 0 && (
        <>
          <progress value={mixups} max={most} aria-hidden="true"></progress>
          <span>{t("classes.mixedBy", { count: mixups, pupils })}</span>
          <small>{t("classes.heads.confused")}: {others}</small>
        </>
      )}
    </li>
  );
}

// A shared card, such as `die`, stands alone, since the rest of its pair was not in the turn.
function confusionsToShow({ confused }: PairLine, { shared }: Report): PairLine["confused"] {
  const shown = confused.map(({ pair, times }) => {
    const face = pair.find((face) => shared.includes(readingOf(face)));
    return { pair: face ? [face] as Pair : pair, times };
  });
  return [...Map.groupBy(shown, ({ pair }) => readingOf(pair[0])).values()].map((same) => {
    return { pair: same[0].pair, times: same.reduce((sum, { times }) => sum + times, 0) };
  });
}
