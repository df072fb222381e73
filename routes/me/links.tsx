import { Hono } from "hono";
import { addLink, ownerOfLink, spendLink } from "../../store/records/links.ts";
import { to } from "../../views/addresses.ts";
import { LinkPage } from "../../views/me/link.tsx";
import { seeOther } from "../answers.ts";
import type { Env } from "../env.ts";
import { idIn } from "../fields.ts";
import { hashOf } from "../hash.ts";
import { enrol, newSecret, signIn } from "../middleware/player.ts";
import { rateLimit } from "../middleware/rate_limit.ts";
import { Refusal } from "../refusal.ts";

/** The single-use links that carry a player to another device. */
export const links: Hono<Env> = new Hono<Env>();

links.post("/", rateLimit("starts"), async (c) => {
  const [player, token] = [await enrol(c), newSecret(c)];
  await addLink(c.var.world.store, hashOf(token), player);
  return seeOther(c, to.deviceLink(token));
});

// Opening the link uses nothing up, because chat apps fetch links to draw their previews.
links.get("/:id", async (c) => {
  const { world: { store }, viewer, player } = c.var;
  const owner = unspent(await ownerOfLink(store, hashOf(idIn(c))));
  const whose = player === owner ? "own" : player ? "replaces" : "new";
  return c.html(<LinkPage viewer={viewer} token={idIn(c)} whose={whose} />);
});

links.post("/:id", async (c) => {
  const secret = newSecret(c);
  const owner = unspent(await spendLink(c.var.world.store, hashOf(idIn(c)), hashOf(secret)));
  signIn(c, owner, secret);
  return seeOther(c, to.me());
});

function unspent(owner: string | undefined): string {
  if (owner) return owner;
  throw new Refusal(404, "problems.linkSpent");
}
