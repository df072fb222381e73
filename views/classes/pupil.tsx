import type { Assignment } from "@/features/classes/assignment.ts";
import type { PupilLine } from "@/features/classes/report.ts";
import { ANIMALS } from "@/game/animals.ts";
import { GAME_LIMITS } from "@/game/options.ts";
import { to, toPupils } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Animals } from "@/views/parts/animals.tsx";
import { Art, Avatar } from "@/views/parts/art.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { Code } from "@/views/parts/code.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Alert, Input } from "@/views/parts/fields.tsx";
import { Figures } from "@/views/parts/figures.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { stopwatch } from "@/views/parts/stopwatch.ts";
import { isolated } from "@/views/parts/text.ts";
import { scanScripts } from "@/views/scripts.ts";
import type { Problem, Viewer } from "@/views/viewer.ts";
import { Due } from "./due.tsx";
import { CodeField } from "./join.tsx";

interface PupilProps {
  viewer: Viewer;
  assignment: Pick<Assignment, "id" | "title" | "code" | "total" | "due"> & { closed: boolean };
  /** The pupils at this device, the last to play first. */
  own: PupilLine[];
  typed: URLSearchParams;
  problem?: Problem;
}

type WorkProps = PupilProps & { pupil: PupilLine };

/** Renders an assignment for its pupils: how far those at this device have come, and the way in. */
export function PupilPage(props: PupilProps): Html {
  const { viewer, assignment: { title, total, due, closed }, own, typed, problem } = props;
  const { t } = viewer;
  const lead = closed ? t("problems.barred.closed") : t("game.pairs", { count: total });
  return (
    <Page
      viewer={viewer}
      sheet="teaching"
      title={title}
      scripts={["dates", ...scanScripts(viewer)]}
    >
      <div class="pupil-page">
        <Alert problem={problem} />
        <Banner
          tint="sky"
          picture={<ArtFan names={[null, "owl", null]} />}
          title={title}
          lead={lead}
        >
          {due && !closed && <Due t={t} due={due} />}
        </Banner>
        {own.length > 0 && <OwnWork {...props} pupil={own[0]} />}
        {own.length > 1 && <Others {...props} />}
        {!closed && (typed.has("code") ? <CarryingOn {...props} /> : <Joining {...props} />)}
      </div>
    </Page>
  );
}

function OwnWork(props: WorkProps): Html {
  const { viewer: { t }, assignment: { total, closed }, pupil: { name, animal, state, found } } =
    props;
  const finished = state === "finished";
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
      {finished && <OwnResult {...props} />}
      {finished || closed ? <Practice {...props} /> : <Unfinished {...props} />}
    </section>
  );
}

function OwnResult({ viewer: { t }, pupil: { turns, milliseconds, mixups } }: WorkProps): Html {
  return (
    <>
      <Figures
        figures={[[t("figures.turns"), turns], [t("figures.time"), stopwatch(milliseconds)]]}
      />
      {mixups.length === 0 && <p>{t("classes.noMixUps")}</p>}
    </>
  );
}

function Practice({ viewer, assignment, pupil: { id, mixups } }: WorkProps): Html | null {
  const count = new Set(mixups.map(([pair]) => pair)).size;
  if (count === 0) return null;
  const action = toPupils(viewer, assignment.id, "practice");
  return (
    <PostButton
      action={action}
      fields={{ pupil: id }}
      idempotencyKey={viewer.idempotencyKey()}
      class="button primary large wide"
    >
      {viewer.t("classes.practise", { count })}
    </PostButton>
  );
}

function Unfinished({ viewer, assignment, pupil: { id } }: WorkProps): Html {
  const { t, origin } = viewer;
  const action = toPupils(viewer, assignment.id, "rounds");
  return (
    <>
      <PostButton action={action} fields={{ pupil: id }} class="button primary large wide">
        {t("classes.carryOn")}
      </PostButton>
      <Fold title={t("classes.atHome")}>
        <p>{t("classes.atHomeHow", { address: origin + to.join() })}</p>
        <Code code={assignment.code + id} />
      </Fold>
    </>
  );
}

// Those who share a device are not shown each other's results or codes.
function Others({ viewer, assignment, own }: PupilProps): Html {
  return (
    <div class="actions others">
      {own.slice(1).map(({ id, name, animal }) => (
        <PostButton action={toPupils(viewer, assignment.id)} fields={{ pupil: id }}>
          <Avatar name={animal} />
          <bdi>{name}</bdi>
        </PostButton>
      ))}
    </div>
  );
}

function Joining(props: PupilProps): Html {
  const { viewer, assignment: { id }, own, typed, problem } = props;
  const { t, idempotencyKey } = viewer;
  const form = (
    <Form
      class="stacked-form"
      action={toPupils(viewer, id, "pupils")}
      idempotencyKey={idempotencyKey()}
    >
      <Input
        name="name"
        label={t("fields.name")}
        value={typed.get("name")}
        most={GAME_LIMITS.name}
        problem={problem}
      />
      <Animals t={t} id="animals" offered={ANIMALS} chosen={typed.get("animal")} />
      <button type="submit" class="button primary large wide">{t("classes.joinIn")}</button>
      <small>{t("classes.pupilsData")}</small>
      <a href={toPupils(viewer, id, undefined, { code: true })}>{t("classes.haveCode")}</a>
    </Form>
  );
  if (own.length === 0) return <div class="panel">{form}</div>;
  return (
    <Fold title={t("classes.someoneElse")} open={problem !== undefined}>
      {form}
    </Fold>
  );
}

function CarryingOn({ viewer, assignment: { id }, typed, problem }: PupilProps): Html {
  const { t, idempotencyKey } = viewer;
  return (
    <Form class="panel" action={toPupils(viewer, id, "pupils")} idempotencyKey={idempotencyKey()}>
      <CodeField
        viewer={viewer}
        label={t("classes.ownCode")}
        typed={typed.get("code")}
        problem={problem}
      />
      <button type="submit" class="button primary large wide">{t("classes.carryOn")}</button>
    </Form>
  );
}
