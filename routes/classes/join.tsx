import { Hono } from "hono";
import { CODE_LENGTH } from "@/features/classes/assignment.ts";
import { assignmentWithCode } from "@/features/classes/records.ts";
import { roomWithCode } from "@/features/rooms/records.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Env } from "@/routes/env.ts";
import { bareCode, quoted } from "@/routes/fields.ts";
import { limitGuesses } from "@/routes/middleware/rate_limit.ts";
import type { Store } from "@/store/store.ts";
import { to } from "@/views/addresses.ts";
import { JoinPage } from "@/views/classes/join.tsx";

/** The box for a code, which leads to its assignment or its room. */
export const joining: Hono<Env> = new Hono<Env>();

joining.get("/", async (c) => {
  const { deps: { store }, viewer } = c.var;
  const typed = c.req.query("code") ?? "";
  const code = bareCode(typed);
  if (!code) return c.html(<JoinPage viewer={viewer} />);
  const address = await limitGuesses(c, () => addressOf(store, code));
  if (address) return seeOther(c, address);
  const problem = {
    text: viewer.t("problems.wrongCode", { typed: quoted(typed.trim()) }),
    field: "code",
  };
  return c.html(<JoinPage viewer={viewer} typed={typed} problem={problem} />, 404);
});

// A class's code has six characters, a pupil's own six more, and a room's ten.
async function addressOf(store: Store, code: string): Promise<string | undefined> {
  if (!/^[0-9A-Z]{1,12}$/.test(code)) return;
  if (code.length % CODE_LENGTH > 0) {
    const room = await roomWithCode(store, code.toLowerCase());
    return room && to.room(code.toLowerCase());
  }
  const id = await assignmentWithCode(store, code.slice(0, CODE_LENGTH));
  return id && to.assignment(id, { code: code.length > CODE_LENGTH && code });
}
