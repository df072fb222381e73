import { Hono } from "hono";
import { profileOf } from "@/features/account/profiles.ts";
import { type Challenge, MAX_ENTRIES } from "@/features/challenges/challenge.ts";
import { enterChallenge } from "@/features/challenges/entering.ts";
import { changeEntry, entriesIn, entryOf, readChallenge } from "@/features/challenges/records.ts";
import { standingsOf } from "@/features/challenges/standings.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { idIn, readPlayerName } from "@/routes/fields.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { gameIdFor } from "@/routes/middleware/frame.ts";
import { enrol } from "@/routes/middleware/player.ts";
import { limitCreation } from "@/routes/middleware/quota.ts";
import { found, Refusal } from "@/routes/refusal.ts";
import { to } from "@/views/addresses.ts";
import { ChallengePage } from "@/views/challenges/page.tsx";
import type { Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";

/** A challenge's results, and each player's one game on its deal. */
export const challenges: Hono<Env> = new Hono<Env>();

challenges.get("/:id", async (c) => c.html(await challengePage(c)));

challenges.post(
  "/:id",
  ifRefused(challengePage),
  form(readPlayerName),
  limitCreation("starts"),
  async (c) => {
    const { store, clock } = c.get("deps");
    const { id } = await challengeIn(c);
    const player = await enrol(c);
    const name = c.req.valid("form").name ?? (await profileOf(store, player)).name ?? "";
    const entry = { player, name, game: gameIdFor(c), enteredAt: clock.now() };
    // Those who enter at once would otherwise make each other's commits fail, again and again.
    const entered = await c.get("instance").recordQueue.run(
      id,
      () => enterChallenge(store, id, entry),
    );
    if (entered === "erased") throw new Refusal(404, "result.deckErased");
    if (entered === "full") {
      throw new Refusal(403, (t) => t("problems.challengeFull", { most: MAX_ENTRIES }));
    }
    return seeOther(c, to.game(entered.game));
  },
);

challenges.post("/:id/name", ifRefused(challengePage), form(readPlayerName), async (c) => {
  const { deps: { store }, player } = c.var;
  const [{ id }, { name = "" }] = [await challengeIn(c), c.req.valid("form")];
  if (!player || !await entryOf(store, id, player)) throw new Refusal(403, "problems.notEntered");
  await store.change((draft) => changeEntry(draft, id, player, { name }));
  return seeOther(c, to.challenge(id));
});

async function challengeIn(c: Ctx): Promise<Challenge> {
  return found(await readChallenge(c.get("deps").store, idIn(c)));
}

async function challengePage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const { deps: { store }, player, viewer } = c.var;
  const challenge = await challengeIn(c);
  const [entries, profile] = await Promise.all([
    entriesIn(store, challenge.id),
    profileOf(store, player),
  ]);
  const standings = standingsOf(challenge, entries, player);
  const name = typed?.get("name") ?? profile.name;
  const { id, options } = challenge;
  return <ChallengePage {...{ viewer, id, options, standings, name, problem }} />;
}
