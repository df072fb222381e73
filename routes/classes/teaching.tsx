import { Hono } from "hono";
import { hasKey } from "@/features/account/sign_in.ts";
import { removePupil } from "@/features/classes/erasing.ts";
import { renamePupil } from "@/features/classes/pupils.ts";
import { readAssignment } from "@/features/classes/records.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { bareCode, idIn } from "@/routes/fields.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { to } from "@/views/addresses.ts";
import { TeacherPage } from "@/views/classes/teacher.tsx";
import type { Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";
import { oneAtATime, ownAssignment, requireTeacher } from "./access.ts";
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

teaching.post("/deletion", async (c) => {
  // A repeated request finds it already deleted, which is no error.
  const assignment = await readAssignment(c.get("deps").store, idIn(c));
  if (assignment) {
    requireTeacher(c, assignment);
    await oneAtATime(c, () => c.get("instance").jobs.start("erase-assignment", assignment.id));
  }
  return seeOther(c, to.me());
});

teaching.post("/pupils/:pupil", ifRefused(teacherPage), form(readPupilName), async (c) => {
  const { id } = await ownAssignment(c);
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
  _typed?: URLSearchParams,
  problem?: Problem,
): Promise<Html> {
  const { deps: { store }, viewer, player } = c.var;
  const report = await reportOf(store, await ownAssignment(c));
  const asked = c.req.query("report") !== undefined;
  const keyless = !await hasKey(store, player);
  return <TeacherPage {...{ viewer, report, asked, keyless, problem }} />;
}
