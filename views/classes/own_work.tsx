import { type Assignment, formNameOf } from "@/features/classes/assignment.ts";
import type { OwnWork } from "@/features/classes/own_work.ts";
import type { PupilLine } from "@/features/classes/report.ts";
import { to, toPupils } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Art, Avatar } from "@/views/parts/art.tsx";
import { Code } from "@/views/parts/code.tsx";
import { type Figure, Figures } from "@/views/parts/figures.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { PostButton } from "@/views/parts/form.tsx";
import { stopwatch } from "@/views/parts/stopwatch.ts";
import { isolated } from "@/views/parts/text.ts";
import type { Viewer } from "@/views/viewer.ts";
import { sidesOf } from "./exports.ts";
import { percent } from "./labels.ts";

interface WorkProps {
  viewer: Viewer;
  assignment: Assignment;
  own: OwnWork;
}

/** Renders how far a pupil has come, their result once they have finished, and what they can do next. */
export function OwnWorkPanel(props: WorkProps): Html {
  const { viewer: { t }, assignment: { total, stage }, own: { name, animal, found, line } } = props;
  const [finished, closed] = [found === total, stage === "closed"];
  return (
    <section class="panel own-work">
      <h2>
        <Avatar name={animal} />
        <bdi>{finished ? t("classes.wellDone", { name: isolated(name) }) : name}</bdi>
        {finished && <Art name="trophy" />}
      </h2>
      <label>
        {t("game.found", { count: found, all: total })}
        <progress value={found} max={total}></progress>
      </label>
      {finished && (line ? <Result {...props} line={line} /> : <p>{t("classes.resultHidden")}</p>)}
      {line && (finished || closed) && <Practice {...props} line={line} />}
      {line && props.own.latest && !closed && <Retake {...props} />}
      {!finished && !closed && <Unfinished {...props} />}
    </section>
  );
}

function Result(
  { viewer: { t }, assignment, own: { latest }, line }: WorkProps & { line: PupilLine },
): Html {
  const { turns, milliseconds, mixups, mark = 0, best = 0, tries } = line;
  if (!latest) {
    return (
      <>
        <Figures
          figures={[[t("figures.turns"), turns], [t("figures.time"), stopwatch(milliseconds)]]}
        />
        {mixups.length === 0 && <p>{t("classes.noMixUps")}</p>}
      </>
    );
  }
  const figures: Figure[] = tries > 1
    ? [[t("marks.thisTry"), percent(latest.mark, t)], [t("marks.firstTry"), percent(mark, t)], [
      t("marks.best"),
      percent(best, t),
    ]]
    : [[t("marks.yours"), percent(mark, t)]];
  const missed = latest.missed.map((pair) => (
    <li>
      <span>
        {[...new Set(sidesOf(pair, assignment.options.deck, t))].map((side) => <bdi>{side}</bdi>)}
      </span>
    </li>
  ));
  return (
    <>
      <Figures figures={figures} />
      {missed.length === 0 ? <p>{t("classes.noMixUps")}</p> : (
        <div>
          <h3>{t("marks.toLearn")}</h3>
          <ul class="pairs missed">{missed}</ul>
          <small>{t("marks.why")}</small>
        </div>
      )}
    </>
  );
}

function Practice(
  { viewer, assignment, own, line: { id, mixups } }: WorkProps & { line: PupilLine },
): Html | null {
  const count = own.latest?.missed.length ?? new Set(mixups.map(([pair]) => pair)).size;
  if (count === 0) return null;
  return (
    <PostButton
      action={toPupils(viewer, assignment.id, "practice")}
      fields={{ pupil: formNameOf(id) }}
      idempotencyKey={viewer.idempotencyKey()}
      class="button primary large wide"
    >
      {viewer.t("classes.practise", { count })}
    </PostButton>
  );
}

function Retake({ viewer, assignment, own: { id } }: WorkProps): Html {
  return (
    <PostButton
      action={toPupils(viewer, assignment.id, "retakes")}
      fields={{ pupil: formNameOf(id) }}
      class="button large wide"
    >
      {viewer.t("marks.retake")}
    </PostButton>
  );
}

function Unfinished({ viewer, assignment, own: { id, code } }: WorkProps): Html {
  const { t, origin } = viewer;
  const action = toPupils(viewer, assignment.id, "rounds");
  return (
    <>
      <PostButton
        action={action}
        fields={{ pupil: formNameOf(id) }}
        class="button primary large wide"
      >
        {t("classes.carryOn")}
      </PostButton>
      {code && (
        <Fold title={t("classes.atHome")}>
          <p>{t("classes.atHomeHow", { address: origin + to.join() })}</p>
          <Code code={code} />
        </Fold>
      )}
    </>
  );
}
