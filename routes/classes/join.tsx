import { Hono } from "hono";
import { CODE_LENGTH } from "@/features/classes/assignment.ts";
import { holderOf } from "@/features/classes/class_records.ts";
import { assignmentWithCode } from "@/features/classes/records.ts";
import { CARD_LENGTH, type Member, memberIn, type SchoolClass } from "@/features/classes/roster.ts";
import { roomWithCode } from "@/features/rooms/records.ts";
import { seeOther } from "@/routes/answers.ts";
import type { Ctx, Env } from "@/routes/env.ts";
import { bareCode, quoted } from "@/routes/fields.ts";
import { ifRefused } from "@/routes/middleware/errors.tsx";
import { form } from "@/routes/middleware/form.ts";
import { signMemberIn } from "@/routes/middleware/member.ts";
import { limitGuesses } from "@/routes/middleware/rate_limit.ts";
import { Refusal } from "@/routes/refusal.ts";
import type { Store } from "@/store/store.ts";
import { to } from "@/views/addresses.ts";
import { CardPage, JoinPage } from "@/views/classes/join.tsx";
import type { Html } from "@/views/html.ts";
import type { Problem } from "@/views/viewer.ts";
import { knownClass } from "./access.ts";

/** The box for a code, which leads to its assignment or its room, or signs a card's member in. */
export const joining: Hono<Env> = new Hono<Env>();

joining.get("/", async (c) => {
  const { deps: { store }, viewer } = c.var;
  const typed = c.req.query("code") ?? "";
  const code = bareCode(typed);
  if (!code) return c.html(<JoinPage viewer={viewer} />);
  const target = await limitGuesses(
    c,
    async () => await cardOf(c, code) ?? await addressOf(store, code),
  );
  if (typeof target === "string") return seeOther(c, target);
  // A GET signs nobody in, because a scanner or a chat app may fetch the address for a preview.
  if (target) return c.html(<CardPage viewer={viewer} {...target} />);
  const problem = {
    text: viewer.t(code.length === CARD_LENGTH ? "problems.wrongCard" : "problems.wrongCode", {
      typed: quoted(typed.trim()),
    }),
    field: "code",
  };
  return c.html(<JoinPage viewer={viewer} typed={typed} problem={problem} />, 404);
});

joining.post("/", ifRefused(joinPage), form((fields) => fields), async (c) => {
  const typed = c.req.valid("form").get("code")?.trim() ?? "";
  const card = await limitGuesses(c, () => cardOf(c, bareCode(typed)));
  if (!card) {
    throw new Refusal(422, (t) => t("problems.wrongCard", { typed: quoted(typed) }), "code");
  }
  signMemberIn(c, card.member.card);
  return seeOther(c, to.schoolClass(card.schoolClass.id));
});

function joinPage(c: Ctx, typed: URLSearchParams, problem: Problem): Html {
  return <JoinPage viewer={c.get("viewer")} typed={typed.get("code")} problem={problem} />;
}

async function cardOf(
  c: Ctx,
  code: string,
): Promise<{ schoolClass: SchoolClass; member: Member } | undefined> {
  const holder = code.length === CARD_LENGTH && /^\w+$/.test(code) &&
    await holderOf(c.get("deps").store, code);
  if (!holder) return;
  const schoolClass = await knownClass(c, holder.class);
  const member = memberIn(schoolClass, holder.member);
  return member && { schoolClass, member };
}

// An assignment's code has six characters, a pupil's own six more, and a room's ten.
async function addressOf(store: Store, code: string): Promise<string | undefined> {
  if (!/^[0-9A-Z]{1,12}$/.test(code)) return;
  if (code.length % CODE_LENGTH > 0) {
    const room = await roomWithCode(store, code.toLowerCase());
    return room && to.room(code.toLowerCase());
  }
  const id = await assignmentWithCode(store, code.slice(0, CODE_LENGTH));
  return id && to.assignment(id, { code: code.length > CODE_LENGTH && code });
}
