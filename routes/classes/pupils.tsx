import { Hono } from "hono";
import { type Assignment, CODE_LENGTH, pupilIn } from "@/features/classes/assignment.ts";
import { handOver, type PupilAtDevice } from "@/features/classes/devices.ts";
import { ownWork } from "@/features/classes/own_work.ts";
import { mixUpsPlan } from "@/features/classes/planning.ts";
import {
  addPractice,
  join,
  nextRound,
  type PupilIdentity,
  retake,
  type RoundOutcome,
} from "@/features/classes/pupils.ts";
import { readAssignment, roundsOf } from "@/features/classes/records.ts";
import { pairLines } from "@/features/classes/report.ts";
import type { Dealing } from "@/features/classes/rounds.ts";
import { newGame } from "@/features/games/new_game.ts";
import { ANIMALS } from "@/game/animals.ts";
import { GAME_LIMITS } from "@/game/options.ts";
import { oneOf } from "@/game/random.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { bareCode, idIn, readChoice, readLine } from "@/routes/fields.ts";
import { idFor } from "@/routes/idempotency.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { gameIdFor } from "@/routes/middleware/frame.ts";
import { enrol } from "@/routes/middleware/player.ts";
import { limitCreation } from "@/routes/middleware/quota.ts";
import { limitGuesses } from "@/routes/middleware/rate_limit.ts";
import { Refusal } from "@/routes/refusal.ts";
import { to, toPupils } from "@/views/addresses.ts";
import { CardWanted } from "@/views/classes/join.tsx";
import { PupilPage } from "@/views/classes/pupil.tsx";
import type { Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";
import { knownAssignment, lacksCard, oneAtATime, pupilsPlayer, refusalOfPupil } from "./access.ts";

/** What a pupil does: joining, going from round to round, trying again and practising. It serves frames too. */
export const pupils: Hono<Env> = new Hono<Env>();

// Which fields are needed depends on the assignment, so they are read once it is loaded.
pupils.post(
  "/pupils",
  ifRefused(pupilPage),
  form((fields) => fields),
  limitCreation("starts"),
  async (c) => {
    const assignment = await knownAssignment(c);
    const arrival = assignment.class
      ? c.get("member")
      : await guestOf(c, assignment, c.req.valid("form"));
    if (!arrival || lacksCard(c, assignment)) return c.html(await pupilPage(c), 403);
    return onward(
      c,
      await oneAtATime(c, () => join(c.get("deps").store, assignment.id, arrival, dealing(c))),
    );
  },
);

for (const [path, action] of [["/rounds", nextRound], ["/retakes", retake]] as const) {
  pupils.post(path, form(readPupil), limitCreation("starts"), async (c) => {
    const assignment = await knownAssignment(c);
    const asked = pupilAsked(c, assignment, c.req.valid("form").pupil);
    return onward(c, await action(c.get("deps").store, assignment.id, asked, dealing(c)));
  });
}

pupils.post("/", form(readPupil), async (c) => {
  const assignment = await knownAssignment(c);
  await handOver(
    c.get("deps").store,
    assignment.id,
    pupilAsked(c, assignment, c.req.valid("form").pupil),
  );
  return onward(c, {});
});

pupils.post("/practice", form(readPupil), limitCreation("starts"), async (c) => {
  const { store, clock, random } = c.get("deps");
  const assignment = await knownAssignment(c);
  const asked = pupilAsked(c, assignment, c.req.valid("form").pupil);
  const { line, latest } = await ownWork(store, assignment, asked) ?? {};
  if (!line) throw refusalOfPupil("unknown");
  const pairs = (await roundsOf(store, assignment.id)).flat();
  const plan = mixUpsPlan(assignment, pairLines(pairs, [line]), asked.player, latest?.missed);
  if (!plan) throw new Refusal(422, "problems.nothingHard");
  const id = gameIdFor(c, idFor(c, `practice ${line.id}`, 20));
  await addPractice(store, assignment.id, line.id, { ...newGame(plan, clock.now(), random), id });
  return seeOther(c, to.game(id));
});

// A refused form leaves its POST address in the address bar, so a GET of it redirects to the page.
pupils.get("/pupils", (c) => seeOther(c, toPupils(c.get("viewer"), idIn(c))));

/** Renders the pupils' page of the assignment in the path, with the work of this device's current pupil. */
export async function pupilPage(c: Ctx, sent?: URLSearchParams, problem?: Problem): Promise<Html> {
  const { deps: { store }, viewer } = c.var;
  const assignment = await knownAssignment(c);
  if (lacksCard(c, assignment)) return <CardWanted viewer={viewer} assignment={assignment.id} />;
  const asked = pupilAsked(c, assignment);
  const own = await ownWork(store, assignment, asked);
  const others = assignment.pupils.filter(({ id, player }) =>
    player === asked.player && id !== own?.id
  );
  const repeat = own && assignment.repeat
    ? await readAssignment(store, assignment.repeat)
    : undefined;
  const typed = sent ?? new URL(c.req.url).searchParams;
  return <PupilPage {...{ viewer, assignment, own, others, repeat, typed, problem }} />;
}

/** Reads a pupil's name, which must not be empty. */
export function readPupilName(fields: URLSearchParams): { name: string } {
  const name = readLine(fields.get("name"), "name", GAME_LIMITS.name);
  if (!name) throw new Refusal(422, "problems.noName", "name");
  return { name };
}

function pupilAsked(c: Ctx, assignment: Assignment, pupil?: string): PupilAtDevice {
  return {
    player: pupilsPlayer(c, assignment),
    pupil: assignment.class ? c.get("member")!.member : pupil,
  };
}

// Reads who is joining an assignment that has no class. A pupil's own code may come with the
// assignment's before it.
async function guestOf(
  c: Ctx,
  assignment: Assignment,
  fields: URLSearchParams,
): Promise<PupilIdentity> {
  const { deps: { random }, viewer: { t } } = c.var;
  const animal = readChoice(fields.get("animal"), "animal", ANIMALS) ?? oneOf(ANIMALS, random);
  if (!fields.has("code")) {
    const { name } = assignment.nicknames
      ? { name: t(`animals.${animal}`) }
      : readPupilName(fields);
    return { name, animal, player: await enrol(c) };
  }
  const code = bareCode(fields.get("code")).slice(-CODE_LENGTH);
  const known = await limitGuesses(c, () => Promise.resolve(pupilIn(assignment, code)));
  if (!known) throw new Refusal(422, "problems.wrongOwnCode", "code");
  return { code, name: known.name, animal, player: await enrol(c) };
}

function readPupil(fields: URLSearchParams): { pupil?: string } {
  return { pupil: bareCode(fields.get("pupil")) || undefined };
}

function dealing(c: Ctx): Dealing {
  const { clock, random } = c.get("deps");
  return { id: gameIdFor(c), now: clock.now(), random };
}

function onward(c: Ctx, next: RoundOutcome): Response {
  if ("barred" in next) throw refusalOfPupil(next.barred);
  return seeOther(c, next.game ? to.game(next.game) : toPupils(c.get("viewer"), idIn(c)));
}
