import { Hono } from "hono";
import { addLink, hasDevice, ownerOfLink, spendLink } from "@/features/account/sign_in.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Env } from "@/routes/env.ts";
import { idIn } from "@/routes/fields.ts";
import { hashOf } from "@/routes/hash.ts";
import { idFor } from "@/routes/idempotency.ts";
import { form } from "@/routes/middleware/form.ts";
import { enrol, signIn } from "@/routes/middleware/player.ts";
import { limitCreation } from "@/routes/middleware/quota.ts";
import { Refusal } from "@/routes/refusal.ts";
import { LinkPage } from "@/views/account/link.tsx";
import { to } from "@/views/addresses.ts";

/** The single-use links that carry a player to another device. */
export const links: Hono<Env> = new Hono<Env>();

// The form holds only the idempotency key, which `idFor` needs.
links.post("/", form(() => ({})), limitCreation("starts"), async (c) => {
  const player = await enrol(c);
  const token = idFor(c, `link ${player}`);
  await addLink(c.get("deps").store, hashOf(token), player);
  return seeOther(c, to.deviceLink(token));
});

// Opening the link uses nothing up, because chat apps fetch links to draw their previews.
links.get("/:id", async (c) => {
  const { deps: { store }, viewer, player } = c.var;
  const owner = unspent(await ownerOfLink(store, hashOf(idIn(c))));
  const whose = player === owner ? "own" : player ? "replaces" : "new";
  return c.html(<LinkPage viewer={viewer} token={idIn(c)} owner={owner} whose={whose} />);
});

links.post("/:id", form(readNamedPlayer), async (c) => {
  const { store } = c.get("deps");
  const { named } = c.req.valid("form");
  const secret = idFor(c, `device ${idIn(c)}`);
  const device = hashOf(secret);
  const spentFor = await spendLink(store, hashOf(idIn(c)), device);
  // A repeated request finds the link already used. That is no error if it was used with the same
  // idempotency key.
  const again = !spentFor && named && await hasDevice(store, named, device);
  signIn(c, unspent(again ? named : spentFor), secret);
  return seeOther(c, to.me());
});

function readNamedPlayer(fields: URLSearchParams): { named?: string } {
  return { named: fields.get("player")?.match(/^[0-9a-f]{32}$/)?.[0] };
}

function unspent(owner: string | undefined): string {
  if (owner) return owner;
  throw new Refusal(404, "problems.linkSpent");
}
