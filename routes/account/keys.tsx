import { Hono } from "hono";
import { replaceKey, useKey } from "@/features/account/sign_in.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { bareCode } from "@/routes/fields.ts";
import { hashOf } from "@/routes/hash.ts";
import { idFor } from "@/routes/idempotency.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { enrol, signIn } from "@/routes/middleware/player.ts";
import { limitCreation } from "@/routes/middleware/quota.ts";
import { limitGuesses } from "@/routes/middleware/rate_limit.ts";
import { Refusal } from "@/routes/refusal.ts";
import { KeyPage, SignInPage } from "@/views/account/key.tsx";
import { to } from "@/views/addresses.ts";
import type { Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";

// 120 bits.
const KEY_LENGTH = 24;

/** The recovery key that signs any device in. */
export const keys: Hono<Env> = new Hono<Env>();

keys.post("/keys", form(() => ({})), limitCreation("starts"), async (c) => {
  const player = await enrol(c);
  const key = idFor(c, `key ${player}`, KEY_LENGTH).toUpperCase();
  if (!await replaceKey(c.get("deps").store, player, hashOf(key))) {
    throw new Refusal(422, "problems.keyReplaced");
  }
  return c.html(<KeyPage viewer={c.get("viewer")} recoveryKey={key} />);
});

keys.get("/sign-in", (c) => c.html(signInPage(c)));

keys.post("/sign-in", ifRefused(signInPage), form(readKey), async (c) => {
  const { key } = c.req.valid("form");
  const secret = idFor(c, `device ${key}`);
  const player = await limitGuesses(
    c,
    () => useKey(c.get("deps").store, hashOf(key), hashOf(secret)),
  );
  if (!player) throw new Refusal(422, "problems.wrongKey", "key");
  signIn(c, player, secret);
  return seeOther(c, to.me());
});

// The key is shown only once, so a GET of this address redirects to the page that makes one.
keys.get("/keys", (c) => seeOther(c, to.myDevice()));

// This address has no page above it.
keys.get("/devices/deletion", (c) => seeOther(c, to.myDevice()));

// A key has no O, I or L, so one that was typed stands for the digit that it looks like.
function readKey(fields: URLSearchParams): { key: string } {
  return { key: bareCode(fields.get("key")).replaceAll("O", "0").replace(/[IL]/g, "1") };
}

function signInPage(c: Ctx, typed?: URLSearchParams, problem?: Problem): Html {
  const replaces = c.get("player") !== undefined;
  return (
    <SignInPage viewer={c.get("viewer")} typed={typed?.get("key")} {...{ problem, replaces }} />
  );
}
