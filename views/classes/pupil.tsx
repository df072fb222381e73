import { type Assignment, formNameOf, type Pupil } from "@/features/classes/assignment.ts";
import type { OwnWork } from "@/features/classes/own_work.ts";
import { ANIMALS } from "@/game/animals.ts";
import { GAME_LIMITS } from "@/game/options.ts";
import { to, toPupils } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import { Animals } from "@/views/parts/animals.tsx";
import { Avatar } from "@/views/parts/art.tsx";
import { Banner } from "@/views/parts/banner.tsx";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Alert, Input } from "@/views/parts/fields.tsx";
import { Fold } from "@/views/parts/fold.tsx";
import { Form, PostButton } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { scanScripts } from "@/views/scripts.ts";
import type { Problem, Viewer } from "@/views/viewer.ts";
import { Due } from "./due.tsx";
import { CodeField } from "./join.tsx";
import { SignOut } from "./own_class.tsx";
import { OwnWorkPanel } from "./own_work.tsx";

interface PupilProps {
  viewer: Viewer;
  assignment: Assignment;
  /** The work of the pupil who played last at this device. */
  own?: OwnWork;
  /** The other pupils at this device, of whom only the names are shown. */
  others: Pupil[];
  /** The assignment in which its hardest pairs were set again. */
  repeat?: Assignment;
  typed: URLSearchParams;
  problem?: Problem;
}

/** Renders an assignment for its pupils: how far this device's pupil has come, and the way in. */
export function PupilPage(props: PupilProps): Html {
  const { viewer, assignment, own, others, repeat, problem } = props;
  const [{ t }, { title, total, due, stage }] = [viewer, assignment];
  const lead = stage === "closed" ? t("problems.barred.closed") : t("game.pairs", { count: total });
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
          {due && stage !== "closed" && <Due t={t} due={due} />}
        </Banner>
        {own && <OwnWorkPanel viewer={viewer} assignment={assignment} own={own} />}
        {repeat && repeat.stage !== "closed" && (
          <a
            class="button primary"
            href={toPupils(viewer, repeat.id, undefined, { name: !repeat.class && own?.name })}
          >
            <bdi>{repeat.title}</bdi>
          </a>
        )}
        {others.length > 0 && <Others {...props} />}
        <WayIn {...props} />
      </div>
    </Page>
  );
}

function WayIn(props: PupilProps): Html | null {
  const { viewer, assignment: { id, class: classId, stage }, own, typed } = props;
  const { t } = viewer;
  if (!classId) {
    if (stage === "closed") return null;
    return typed.has("code") ? <CarryingOn {...props} /> : <Joining {...props} />;
  }
  return (
    <>
      {!own && stage !== "closed" && (
        <PostButton action={toPupils(viewer, id, "pupils")} class="button primary large wide">
          {t("classes.joinIn")}
        </PostButton>
      )}
      <div class="actions apart">
        <a class="button" href={to.schoolClass(classId)}>{t("roster.ownWork")}</a>
        <SignOut t={t} id={classId} />
      </div>
    </>
  );
}

function Others({ viewer, assignment, others }: PupilProps): Html {
  return (
    <div class="actions others">
      {others.map(({ id, name, animal }) => (
        <PostButton action={toPupils(viewer, assignment.id)} fields={{ pupil: formNameOf(id) }}>
          <Avatar name={animal} />
          <bdi>{name}</bdi>
        </PostButton>
      ))}
    </div>
  );
}

function Joining(props: PupilProps): Html {
  const { viewer, assignment: { id, nicknames }, own, typed, problem } = props;
  const { t, idempotencyKey } = viewer;
  const form = (
    <Form
      class="stacked-form"
      action={toPupils(viewer, id, "pupils")}
      idempotencyKey={idempotencyKey()}
    >
      {nicknames ? <p>{t("classes.namedAfterAnimal")}</p> : (
        <Input
          name="name"
          label={t("fields.name")}
          value={typed.get("name")}
          most={GAME_LIMITS.name}
          problem={problem}
        />
      )}
      <Animals t={t} id="animals" offered={ANIMALS} chosen={typed.get("animal")} />
      <button type="submit" class="button primary large wide">{t("classes.joinIn")}</button>
      <small>{t("classes.pupilsData")}</small>
      <a href={toPupils(viewer, id, undefined, { code: true })}>{t("classes.haveCode")}</a>
    </Form>
  );
  if (!own) return <div class="panel">{form}</div>;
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
