import { Hono } from "hono";
import { DECK_LIMITS, latestFirst } from "@/decks/deck.ts";
import { spreadsheetCsv } from "@/decks/list/export.ts";
import { hasKey } from "@/features/account/sign_in.ts";
import { CLASS_LIMITS } from "@/features/classes/assignment.ts";
import {
  addClass,
  addMembers,
  classesOf,
  readClass,
  renameClass,
} from "@/features/classes/class_records.ts";
import { assignmentsOf } from "@/features/classes/records.ts";
import { memberIn } from "@/features/classes/roster.ts";
import { termOf, workOf } from "@/features/classes/term.ts";
import { decksOf } from "@/features/decks/deck_index.ts";
import { attachment, seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { idIn, readLine } from "@/routes/fields.ts";
import { idFor } from "@/routes/idempotency.ts";
import { givenDecks } from "@/routes/learning/learner.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { signMemberOut } from "@/routes/middleware/member.ts";
import { enrol } from "@/routes/middleware/player.ts";
import { limitCreation } from "@/routes/middleware/quota.ts";
import { Refusal } from "@/routes/refusal.ts";
import { to } from "@/views/addresses.ts";
import { CardsPage } from "@/views/classes/cards.tsx";
import { ClassPage } from "@/views/classes/class.tsx";
import { termRows } from "@/views/classes/exports.ts";
import { CardWanted } from "@/views/classes/join.tsx";
import { MyClassesPage } from "@/views/classes/mine.tsx";
import { NewClassPage } from "@/views/classes/new_class.tsx";
import { OwnClassPage } from "@/views/classes/own_class.tsx";
import type { Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";
import { knownClass, ownClass } from "./access.ts";
import { CLASS_FORM_BYTES, readMembers, tooManyMembers } from "./class_form.ts";
import { members } from "./members.tsx";
import { separatorFor } from "./results.ts";

const ID_LENGTH = 20;

/** The list of classes, making one, its pages for its teacher and its members, and all the routes below its address. */
export const classes: Hono<Env> = new Hono<Env>();

// A class list is read in the handler, because its reader is loaded on first use.
const listForm = form((fields) => fields, CLASS_FORM_BYTES);

classes.get("/", async (c) => {
  const { deps: { store }, viewer, player, member } = c.var;
  const [taught, set, joined] = await Promise.all([
    classesOf(store, player),
    assignmentsOf(store, player, "teacher"),
    assignmentsOf(store, player, "pupil"),
  ]);
  return c.html(<MyClassesPage {...{ viewer, taught, set, joined }} ownClass={member?.class} />);
});

classes.get("/new", (c) => c.html(newClassPage(c)));

classes.post("/", ifRefused(newClassPage), listForm, limitCreation("decks"), async (c) => {
  const { deps: { store, random }, viewer: { t } } = c.var;
  const title = readTitle(c.req.valid("form")).title || t("roster.untitled");
  const [listed, owner] = [await readMembers(c.req.valid("form")), await enrol(c)];
  const id = idFor(c, `class ${owner} ${c.get("typed")}`, ID_LENGTH);
  const most = CLASS_LIMITS.classes;
  if (await addClass(store, { id, owner, title }, listed, random) === "full") {
    throw new Refusal(413, (t) => t("problems.tooManyClasses", { most }), "title");
  }
  return seeOther(c, to.schoolClass(id));
});

classes.get("/:id", async (c) => {
  const { deps: { store, clock }, viewer, player, member: holder } = c.var;
  const schoolClass = await knownClass(c);
  const member = holder?.class === schoolClass.id && memberIn(schoolClass, holder.member);
  if (member) {
    const work = await workOf(store, schoolClass, member);
    const given = await givenDecks(c, schoolClass, [member]);
    return c.html(
      <OwnClassPage {...{ viewer, schoolClass, member, work, given }} now={clock.now()} />,
    );
  }
  if (schoolClass.owner === player) return c.html(await classPage(c));
  return c.html(<CardWanted viewer={viewer} />, 403);
});

classes.post("/:id", ifRefused(classPage), form(readTitle), async (c) => {
  const [{ id }, { title }] = [await ownClass(c), c.req.valid("form")];
  if (title) await renameClass(c.get("deps").store, id, title);
  return seeOther(c, to.schoolClass(id));
});

classes.post("/:id/members", ifRefused(classPage), listForm, limitCreation("decks"), async (c) => {
  const [{ id }, { store, random }] = [await ownClass(c), c.get("deps")];
  if (await addMembers(store, id, await readMembers(c.req.valid("form")), random) === "full") {
    throw tooManyMembers();
  }
  return seeOther(c, to.schoolClass(id));
});

classes.get("/:id/cards", async (c) => {
  const [schoolClass, only] = [await ownClass(c), c.req.query("member")];
  const printed = schoolClass.members.filter(({ id }) => !only || id === only);
  return c.html(<CardsPage viewer={c.get("viewer")} schoolClass={schoolClass} members={printed} />);
});

classes.get("/:id/marks.csv", async (c) => {
  const { deps: { store }, viewer: { t } } = c.var;
  const schoolClass = await ownClass(c);
  const csv = spreadsheetCsv(
    termRows(schoolClass, await termOf(store, schoolClass), t),
    separatorFor(t),
  );
  return c.body(csv, 200, attachment(`${schoolClass.title}.csv`, "text/csv"));
});

classes.post("/:id/sign-out", (c) => {
  signMemberOut(c);
  return seeOther(c, to.join());
});

classes.post("/:id/deletion", async (c) => {
  const { deps: { store }, instance: { jobs } } = c.var;
  // A repeated request finds it already deleted, which is no error.
  const isGone = !await readClass(store, idIn(c)) || await jobs.isPending("erase-class", idIn(c));
  if (!isGone) await jobs.start("erase-class", (await ownClass(c)).id);
  return seeOther(c, to.classes);
});

classes.route("/:id/members/:member", members);

function readTitle(fields: URLSearchParams): { title: string } {
  return { title: readLine(fields.get("title"), "title", DECK_LIMITS.title) };
}

function newClassPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Html {
  return <NewClassPage viewer={c.get("viewer")} typed={typed} problem={problem} />;
}

async function classPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const { deps: { store }, viewer, player } = c.var;
  const schoolClass = await ownClass(c);
  const [term, given, decks, hasRecoveryKey] = await Promise.all([
    termOf(store, schoolClass),
    givenDecks(c, schoolClass, schoolClass.members),
    decksOf(store, player),
    hasKey(store, player),
  ]);
  return (
    <ClassPage
      {...{ viewer, schoolClass, term, given, hasRecoveryKey, typed, problem }}
      decks={latestFirst(decks)}
    />
  );
}
