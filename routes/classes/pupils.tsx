import { Hono } from "hono";
import { CODE_LENGTH, pupilIn } from "@/features/classes/assignment.ts";
import { mixUpsPlan } from "@/features/classes/planning.ts";
import {
  handOver,
  join,
  nextRound,
  type PupilIdentity,
  type RoundOutcome,
} from "@/features/classes/pupils.ts";
import { pupilAt, roundsOf, standingOf } from "@/features/classes/records.ts";
import { pairLines, pupilLines } from "@/features/classes/report.ts";
import type { Dealing } from "@/features/classes/rounds.ts";
import { newGame } from "@/features/games/new_game.ts";
import { storeGame } from "@/features/games/records.ts";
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
import { limitGuesses, rateLimit } from "@/routes/middleware/rate_limit.ts";
import { Refusal } from "@/routes/refusal.ts";
import { to, toPupils } from "@/views/addresses.ts";
import { PupilPage } from "@/views/classes/pupil.tsx";
import type { Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";
import { knownAssignment, oneAtATime, refusalOfPupil } from "./access.ts";

/** What a pupil does: joining, going from round to round, and practising. It serves frames too. */
export const pupils: Hono<Env> = new Hono<Env>();

pupils.post(
  "/pupils",
  ifRefused(pupilPage),
  form(readPupilIdentity),
  rateLimit("starts"),
  async (c) => {
    const { store, random } = c.get("deps");
    const { animal = oneOf(ANIMALS, random), ...sent } = c.req.valid("form");
    const assignment = await knownAssignment(c);
    if (
      sent.code && !await limitGuesses(c, () => Promise.resolve(pupilIn(assignment, sent.code)))
    ) {
      throw new Refusal(422, "problems.wrongOwnCode", "code");
    }
    const arrival = { ...sent, animal, player: await enrol(c) };
    return onward(c, await oneAtATime(c, () => join(store, assignment.id, arrival, dealing(c))));
  },
);

pupils.post("/rounds", form(readPupil), rateLimit("starts"), async (c) => {
  const { deps: { store }, player = "nobody" } = c.var;
  const { id } = await knownAssignment(c);
  return onward(c, await nextRound(store, id, { player, ...c.req.valid("form") }, dealing(c)));
});

pupils.post("/", form(readPupil), async (c) => {
  const { deps: { store }, player = "nobody" } = c.var;
  const { id } = await knownAssignment(c);
  await handOver(store, id, { player, ...c.req.valid("form") });
  return onward(c, {});
});

pupils.post("/practice", form(readPupil), rateLimit("starts"), async (c) => {
  const { deps: { store, clock, random }, player = "nobody" } = c.var;
  const assignment = await knownAssignment(c);
  const named = c.req.valid("form").pupil ?? await pupilAt(store, player, assignment.id);
  const own = pupilLines(await standingOf(store, assignment, player)).find(({ id }) =>
    id === named
  );
  if (!own) throw refusalOfPupil("unknown");
  const plan = mixUpsPlan(
    assignment,
    pairLines((await roundsOf(store, assignment.id)).flat(), [own]),
    player,
  );
  if (!plan) throw new Refusal(422, "problems.nothingHard");
  const game = {
    ...newGame(plan, clock.now(), random),
    id: gameIdFor(c, idFor(c, `practice ${own.id}`, 20)),
  };
  await storeGame(store, game);
  return seeOther(c, to.game(game.id));
});

// A refused form leaves its POST address in the address bar, so a GET of it redirects to the page.
pupils.get("/pupils", (c) => seeOther(c, toPupils(c.get("viewer"), idIn(c))));

/**
 * Renders the pupils' page of the assignment in the path, with the progress of those on this
 * device.
 */
export async function pupilPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const { deps: { store }, viewer, player = "nobody" } = c.var;
  const assignment = await knownAssignment(c);
  const { id, title, code, total, due, stage } = assignment;
  const latest = await pupilAt(store, player, id);
  const own = pupilLines(await standingOf(store, assignment, player))
    .sort((one, other) => Number(other.id === latest) - Number(one.id === latest));
  const asked = typed ?? new URL(c.req.url).searchParams;
  const open = {
    id,
    title,
    total,
    due,
    closed: stage === "closed",
    code: own.length > 0 ? code : "",
  };
  return <PupilPage viewer={viewer} assignment={open} own={own} typed={asked} problem={problem} />;
}

/** Reads a pupil's name, which must not be empty. */
export function readPupilName(fields: URLSearchParams): { name: string } {
  const name = readLine(fields.get("name"), "name", GAME_LIMITS.name);
  if (!name) throw new Refusal(422, "problems.noName", "name");
  return { name };
}

// A pupil's own code may come with the class's before it.
function readPupilIdentity(fields: URLSearchParams): Partial<PupilIdentity> & { name: string } {
  if (fields.has("code")) {
    return { name: "", code: bareCode(fields.get("code")).slice(-CODE_LENGTH) || "?" };
  }
  return { ...readPupilName(fields), animal: readChoice(fields.get("animal"), "animal", ANIMALS) };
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
