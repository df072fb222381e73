import { Hono } from "hono";
import { jobIdOf } from "@/features/classes/class_jobs.ts";
import { renameMember, replaceCard } from "@/features/classes/class_records.ts";
import { type CardHolder, memberIn } from "@/features/classes/roster.ts";
import { missedMost, workOf } from "@/features/classes/term.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { idIn } from "@/routes/fields.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { found } from "@/routes/refusal.ts";
import { to } from "@/views/addresses.ts";
import { MemberPage } from "@/views/classes/member.tsx";
import type { Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";
import { ownClass } from "./access.ts";
import { readMember } from "./class_form.ts";

/** What a class's teacher alone can see of one member, and do to them. */
export const members: Hono<Env> = new Hono<Env>();

members.get("/", async (c) => c.html(await memberPage(c)));

members.post("/", ifRefused(memberPage), form(readMember), async (c) => {
  const holder = await ownMember(c);
  await renameMember(c.get("deps").store, holder, c.req.valid("form"));
  await c.get("instance").jobs.start("rename-member", jobIdOf(holder));
  return seeOther(c, to.member(holder.class, holder.member));
});

members.post("/cards", async (c) => {
  const [holder, { store, random }] = [await ownMember(c), c.get("deps")];
  await replaceCard(store, holder, random);
  return seeOther(c, to.cards(holder.class, holder.member));
});

// A repeated request finds the member already removed, which is no error.
members.post("/deletion", async (c) => {
  const { id } = await ownClass(c);
  await c.get("instance").jobs.start("erase-member", jobIdOf({ class: id, member: memberId(c) }));
  return seeOther(c, to.schoolClass(id));
});

function memberId(c: Ctx): string {
  return found(idIn(c, "member").toUpperCase().match(/^\w+$/)?.[0]);
}

async function ownMember(c: Ctx): Promise<CardHolder> {
  const schoolClass = await ownClass(c);
  return { class: schoolClass.id, member: found(memberIn(schoolClass, memberId(c))).id };
}

async function memberPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const { deps: { store }, viewer } = c.var;
  const schoolClass = await ownClass(c);
  const member = found(memberIn(schoolClass, memberId(c)));
  const work = await workOf(store, schoolClass, member);
  const missed = await missedMost(store, work);
  return <MemberPage {...{ viewer, schoolClass, member, work, missed, typed, problem }} />;
}
