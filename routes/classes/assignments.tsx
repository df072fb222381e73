import { Hono } from "hono";
import { type Assignment, CLASS_LIMITS } from "@/features/classes/assignment.ts";
import { keepAssignment } from "@/features/classes/class_jobs.ts";
import { classesOf } from "@/features/classes/class_records.ts";
import { drawnFrom, type Heading, planned, roundOptions } from "@/features/classes/planning.ts";
import { readAssignment, roundsOf } from "@/features/classes/records.ts";
import { hardestPairs } from "@/features/classes/report.ts";
import { addAssignment, changeSettings } from "@/features/classes/teaching.ts";
import { deckToDeal } from "@/features/decks/records.ts";
import type { Pair } from "@/game/game.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { plain } from "@/routes/fields.ts";
import { chosenDeck } from "@/routes/games/deal.ts";
import { idFor } from "@/routes/idempotency.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { enrol } from "@/routes/middleware/player.ts";
import { checkQuotasForCopy, limitCreation } from "@/routes/middleware/quota.ts";
import { found, Refusal } from "@/routes/refusal.ts";
import { to } from "@/views/addresses.ts";
import { NewAssignmentPage } from "@/views/classes/new.tsx";
import type { Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";
import { isTeacher, knownAssignment, oneAtATime, ownAssignment, ownClass } from "./access.ts";
import { readAssignmentForm, readCopyForm, requireFuture } from "./assignment_form.ts";
import { reportPictures } from "./pictures.ts";
import { projector } from "./projector.tsx";
import { pupilPage, pupils } from "./pupils.tsx";
import { reportOf, results } from "./results.ts";
import { teacherPage, teaching } from "./teaching.tsx";

const ID_LENGTH = 20;

/** Creating and showing an assignment, and all the routes below its address. */
export const assignments: Hono<Env> = new Hono<Env>();

assignments.get("/new", async (c) => c.html(await rulesPage(c, new URL(c.req.url).searchParams)));

assignments.post(
  "/",
  ifRefused(rulesPage),
  form(readAssignmentForm),
  limitCreation("decks"),
  async (c) => {
    const { deps: { clock, random }, viewer: { t } } = c.var;
    const { title, count, choices: chosen, ...when } = c.req.valid("form");
    const { choices, deck } = await chosenDeck(c, chosen);
    if (deck.pairs.length < 2) throw new Refusal(422, "decks.tooSmall", "deck");
    const [owner, options] = [await enrol(c), roundOptions(choices)];
    const id = idFor(c, `assignment ${owner} ${c.get("typed")}`, ID_LENGTH);
    const named = title || (deck.title ?? t.label("artDecks", options.deck));
    const heading = { ...when, id, owner, title: named, createdAt: clock.now(), options };
    return await assign(c, heading, drawnFrom(deck.pairs, count, random));
  },
);

assignments.get("/:id", async (c) => {
  const assignment = await knownAssignment(c);
  return c.html(await (isTeacher(c, assignment) ? teacherPage(c) : pupilPage(c)));
});

assignments.post("/:id/repeats", form(() => ({})), limitCreation("decks"), async (c) => {
  const { deps: { store }, viewer: { t } } = c.var;
  const first = await ownAssignment(c);
  const pairs = hardestPairs((await reportOf(store, first)).pairs);
  if (pairs.length === 0) throw new Refusal(422, "problems.nothingHard");
  const id = idFor(c, `repeat ${first.id}`, ID_LENGTH);
  const title = t("classes.again", { title: first.title });
  const response = await assign(c, { ...headingLike(c, first, id), title }, pairs);
  await oneAtATime(c, () => changeSettings(store, first.id, { repeat: id }));
  return response;
});

assignments.post(
  "/:id/copies",
  ifRefused(teacherPage),
  form(readCopyForm),
  limitCreation("decks"),
  async (c) => {
    const first = await ownAssignment(c);
    const id = idFor(c, `copy ${first.id} ${c.get("typed")}`, ID_LENGTH);
    const pairs = (await roundsOf(c.get("deps").store, first.id)).flat();
    return await assign(c, { ...headingLike(c, first, id), ...c.req.valid("form") }, pairs);
  },
);

assignments.route("/:id", pupils); // pupils, rounds, retakes, practice
assignments.route("/:id", teaching); // start, close, settings, deletion, and renaming or removing a pupil
assignments.route("/:id", projector); // events, race
assignments.route("/:id", results); // results.json, results.csv, pairs.csv
assignments.route("/:id", reportPictures);

// A refused form leaves its POST address in the address bar, so a GET of it redirects to the page.
assignments.get("/", (c) => seeOther(c, to.library));

// A repeated request finds the assignment stored, and must not count against the quota again.
async function assign(c: Ctx, heading: Heading, pairs: Pair[]): Promise<Response> {
  const { store, random } = c.get("deps");
  if (!await readAssignment(store, heading.id)) {
    requireFuture(c, heading.due);
    if (heading.class) await ownClass(c, heading.class);
    const copied = await checkQuotasForCopy(c, heading.owner, heading.options.deck, pairs);
    if (await addAssignment(store, planned(heading, pairs), copied, random) === "full") {
      const most = CLASS_LIMITS.assignments;
      throw new Refusal(413, (t) => t("problems.tooManyAssignments", { most }), "class");
    }
  }
  if (heading.class) await keepAssignment(store, heading.id);
  return seeOther(c, to.assignment(heading.id));
}

function headingLike(c: Ctx, first: Assignment, id: string): Heading {
  const { owner, title, live, options, source } = first;
  return {
    id,
    owner,
    title,
    live,
    options,
    source,
    class: first.class,
    createdAt: c.get("deps").clock.now(),
  };
}

async function rulesPage(c: Ctx, typed: URLSearchParams, problem?: Problem): Promise<Html> {
  const { deps: { store }, viewer } = c.var;
  const deck = found(plain(typed.get("deck"))?.match(/^[0-9a-z-]{1,40}$/)?.[0]);
  const { pairs, title = viewer.t.label("artDecks", deck) } = found(
    await deckToDeal(store, { deck }),
  );
  const classes = await classesOf(store, c.get("player"));
  return (
    <NewAssignmentPage {...{ viewer, deck, title, classes, typed, problem }} held={pairs.length} />
  );
}
