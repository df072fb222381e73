import { Hono } from "hono";
import { type Challenge, MOST_ENTRIES } from "../../game/challenge.ts";
import { standingsOf } from "../../game/standings.ts";
import { enterChallenge } from "../../store/challenges.ts";
import { changeEntry, entriesIn, entryOf, readChallenge } from "../../store/records/challenges.ts";
import { profileOf } from "../../store/records/profiles.ts";
import { to } from "../../views/addresses.ts";
import { ChallengePage } from "../../views/challenges/page.tsx";
import type { Html } from "../../views/html.ts";
import type { Problem } from "../../views/viewer.ts";
import { seeOther } from "../answers.ts";
import type { Ctx, Env } from "../env.ts";
import { idIn, readEntrant } from "../fields.ts";
import { ifRefused } from "../middleware/errors.tsx";
import { form } from "../middleware/form.ts";
import { gameIdFor } from "../middleware/frame.ts";
import { enrol } from "../middleware/player.ts";
import { rateLimit } from "../middleware/rate_limit.ts";
import { found, Refusal } from "../refusal.ts";

/** A challenge's results, and each player's one game on its deal. */
export const challenges: Hono<Env> = new Hono<Env>();

challenges.get("/:id", async (c) => c.html(await challengePage(c)));

challenges.post(
  "/:id",
  ifRefused(challengePage),
  form(readEntrant),
  rateLimit("starts"),
  async (c) => {
    const { store, clock } = c.var.world;
    const { id } = await challengeIn(c);
    const player = await enrol(c);
    if (!await entryOf(store, id, player) && (await entriesIn(store, id)).length >= MOST_ENTRIES) {
      throw new Refusal(403, (t) => t("problems.challengeFull", { most: MOST_ENTRIES }));
    }
    const name = c.req.valid("form").name ?? (await profileOf(store, player)).name ?? "";
    const entry = { player, name, game: gameIdFor(c), enteredAt: clock.now() };
    const game = await enterChallenge(store, id, entry);
    if (!game) throw new Refusal(404, "result.deckErased");
    return seeOther(c, to.game(game));
  },
);

challenges.post("/:id/name", ifRefused(challengePage), form(readEntrant), async (c) => {
  const { world: { store }, player } = c.var;
  const [{ id }, { name = "" }] = [await challengeIn(c), c.req.valid("form")];
  if (!player || !await entryOf(store, id, player)) throw new Refusal(403, "problems.notEntered");
  await store.change((draft) => changeEntry(draft, id, player, { name }));
  return seeOther(c, to.challenge(id));
});

// A refused form leaves its own address in the browser, and opening that leads back to its page.
challenges.get("/:id/name", (c) => seeOther(c, to.challenge(idIn(c))));

async function challengeIn(c: Ctx): Promise<Challenge> {
  return found(await readChallenge(c.var.world.store, idIn(c)));
}

async function challengePage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Promise<Html> {
  const { world: { store }, player, viewer } = c.var;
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
