import { Hono } from "hono";
import { hasKey } from "@/features/account/sign_in.ts";
import type { Assignment } from "@/features/classes/assignment.ts";
import { classesOf } from "@/features/classes/class_records.ts";
import { removePupil } from "@/features/classes/erasing.ts";
import { renamePupil } from "@/features/classes/pupils.ts";
import { readAssignment } from "@/features/classes/records.ts";
import { changeSettings, reopen } from "@/features/classes/teaching.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { bareCode, idIn } from "@/routes/fields.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { Refusal } from "@/routes/refusal.ts";
import { to } from "@/views/addresses.ts";
import { TeacherPage } from "@/views/classes/teacher.tsx";
import type { Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";
import { oneAtATime, ownAssignment, requireTeacher } from "./access.ts";
import { readSettingsForm, requireFuture } from "./assignment_form.ts";
import { readPupilName } from "./pupils.tsx";
import { reportOf } from "./results.ts";

/** What an assignment's maker alone can do to it and to its pupils. */
export const teaching: Hono<Env> = new Hono<Env>();

for (const action of ["start", "close"] as const) {
  teaching.post(`/${action}`, async (c) => {
    const { id } = await ownAssignment(c);
    await oneAtATime(c, () => c.get("instance").jobs.start(`${action}-assignment`, id));
    return seeOther(c, to.assignment(id));
  });
}

teaching.post("/settings", ifRefused(teacherPage), form(readSettingsForm), async (c) => {
  const { deps: { store }, instance: { jobs } } = c.var;
  const { id } = await ownAssignment(c);
  const { closed, ...settings } = c.req.valid("form");
  requireFuture(c, settings.due);
  await oneAtATime(c, async () => {
    await changeSettings(store, id, settings);
    if (closed) await jobs.start("close-assignment", id);
    if (closed !== false) return;
    await jobs.cancel("close-assignment", id);
    await reopen(store, id);
  });
  return seeOther(c, to.assignment(id));
});

// The projector names a pupil by their name, since their id is their secret. Once the race has begun
// only the name goes, so that one press cannot delete anyone's results.
teaching.post("/removals", form(readPupilName), async (c) => {
  const { deps: { store }, viewer: { t } } = c.var;
  const { id, stage, pupils } = await ownNamedAssignment(c);
  const pupil = pupils.find(({ name }) => name === c.req.valid("form").name);
  if (pupil) {
    await oneAtATime(
      c,
      () =>
        stage === "waiting"
          ? removePupil(store, id, pupil.id)
          : renamePupil(store, id, pupil.id, t(`animals.${pupil.animal}`)),
    );
  }
  return seeOther(c, to.assignment(id));
});

teaching.post("/deletion", async (c) => {
  // A repeated request finds it already deleted, which is no error.
  const assignment = await readAssignment(c.get("deps").store, idIn(c));
  if (assignment) {
    requireTeacher(c, assignment);
    await oneAtATime(c, () => c.get("instance").jobs.start("erase-assignment", assignment.id));
  }
  if (assignment?.class) return seeOther(c, to.schoolClass(assignment.class));
  // The site's own button asks for the list. Other programs rely on the redirect to My games.
  return seeOther(c, c.req.query("then") === "list" ? to.classes : to.me());
});

teaching.post("/pupils/:pupil", ifRefused(teacherPage), form(readPupilName), async (c) => {
  const { id } = await ownNamedAssignment(c);
  const [pupil, { name }] = [bareCode(c.req.param("pupil")), c.req.valid("form")];
  await oneAtATime(c, () => renamePupil(c.get("deps").store, id, pupil, name));
  return seeOther(c, to.assignment(id));
});

teaching.post("/pupils/:pupil/deletion", async (c) => {
  const { id } = await ownAssignment(c);
  await oneAtATime(c, () => removePupil(c.get("deps").store, id, idIn(c, "pupil").toUpperCase()));
  return seeOther(c, to.assignment(id));
});

/** Renders the assignment in the path for its maker: what a projector shows, and the report. */
export async function teacherPage(
  c: Ctx,
  typed?: URLSearchParams,
  problem?: Problem,
): Promise<Html> {
  const { deps: { store }, viewer, player } = c.var;
  const [report, classes] = [
    await reportOf(store, await ownAssignment(c)),
    await classesOf(store, player),
  ];
  const asked = c.req.query("report") !== undefined;
  const hasRecoveryKey = await hasKey(store, player);
  return <TeacherPage {...{ viewer, report, classes, asked, hasRecoveryKey, typed, problem }} />;
}

// A member's name belongs to their class, and is changed there.
async function ownNamedAssignment(c: Ctx): Promise<Assignment> {
  const assignment = await ownAssignment(c);
  if (assignment.class) throw new Refusal(403, "problems.renameInClass");
  return assignment;
}
