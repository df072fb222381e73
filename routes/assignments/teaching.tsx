import { Hono } from "hono";
import { eraseAssignment, removePupil } from "../../store/classes/erasing.ts";
import { renamePupil } from "../../store/classes/pupils.ts";
import { moveToStage } from "../../store/classes/teaching.ts";
import { readAssignment } from "../../store/records/assignments.ts";
import { hasKey } from "../../store/records/keys.ts";
import { to } from "../../views/addresses.ts";
import { TeacherPage } from "../../views/assignments/teacher.tsx";
import type { Html } from "../../views/html.ts";
import type { Problem } from "../../views/viewer.ts";
import { seeOther } from "../answers.ts";
import type { Ctx, Env } from "../env.ts";
import { bareCode, idIn } from "../fields.ts";
import { ifRefused } from "../middleware/errors.tsx";
import { form } from "../middleware/form.ts";
import { inOrder, ownAssignment } from "./access.ts";
import { readPupilName } from "./pupils.tsx";
import { reportOf } from "./results.ts";

/** What an assignment's maker alone can do to it and to its pupils. */
export const teaching: Hono<Env> = new Hono<Env>();

for (const [action, stage] of [["start", "running"], ["close", "closed"]] as const) {
  teaching.post(`/${action}`, async (c) => {
    const { id } = await ownAssignment(c);
    await inOrder(c, () => moveToStage(c.var.world.store, id, stage));
    return seeOther(c, to.assignment(id));
  });
}

teaching.post("/deletion", async (c) => {
  const { store } = c.var.world;
  // A second press finds it gone, which is no error.
  if (await readAssignment(store, idIn(c))) {
    const { id, owner } = await ownAssignment(c);
    await inOrder(c, () => eraseAssignment(store, id, owner));
  }
  return seeOther(c, to.me());
});

teaching.post("/pupils/:pupil", ifRefused(teacherPage), form(readPupilName), async (c) => {
  const { id } = await ownAssignment(c);
  const [pupil, { name }] = [bareCode(c.req.param("pupil")), c.req.valid("form")];
  await inOrder(c, () => renamePupil(c.var.world.store, id, pupil, name));
  return seeOther(c, to.assignment(id));
});

teaching.post("/pupils/:pupil/deletion", async (c) => {
  const { id } = await ownAssignment(c);
  await inOrder(c, () => removePupil(c.var.world.store, id, idIn(c, "pupil").toUpperCase()));
  return seeOther(c, to.assignment(id));
});

/** Draws the assignment in the path for its maker: what a projector shows, and the report. */
export async function teacherPage(
  c: Ctx,
  _typed?: URLSearchParams,
  problem?: Problem,
): Promise<Html> {
  const { world: { store }, viewer, player } = c.var;
  const report = await reportOf(store, await ownAssignment(c));
  const asked = c.req.query("report") !== undefined;
  const keyless = !await hasKey(store, player);
  return <TeacherPage {...{ viewer, report, asked, keyless, problem }} />;
}
