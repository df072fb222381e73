import { Hono } from "hono";
import { profileOf } from "@/features/account/profiles.ts";
import { linkFields } from "@/features/games/setup/fields.ts";
import type { Settled } from "@/features/games/setup/settle.ts";
import type { Ctx, Env, Redraw } from "@/routes/env.ts";
import { query } from "@/routes/middleware/form.ts";
import { to } from "@/views/addresses.ts";
import { InvitationPage } from "@/views/games/setup/invitation.tsx";
import { SetupPage } from "@/views/games/setup/page.tsx";
import type { SetupProps, Typos } from "@/views/games/setup/props.ts";
import { readChanges, readControl, typedChanges } from "./changes.ts";
import { decksOnOffer, recentDecksOf } from "./decks.ts";
import { drafted, refusalOf } from "./draft.ts";
import { filledIn } from "./form.ts";
import { typedNumbers, typosIn } from "./typed_numbers.ts";

/** The form from which a game is dealt, and the page that its link leads to. */
export const setup: Hono<Env> = new Hono<Env>();

setup.get("/", query((fields) => fields), async (c) => {
  const { deps: { store }, viewer } = c.var;
  const asked = c.req.valid("query");
  if (asked.has("change")) return await answerChange(c, asked);
  const refusal = await refusalOf(store, asked);
  if (refusal) {
    const problem = { text: refusal.tell(viewer.t), field: refusal.field };
    return c.html(await setupAgain(c, asked, problem));
  }
  const fields = asked.size > 0 ? asked : await lastSetup(c);
  const props = await propsFor(c, await drafted(store, fields), asked);
  if (asked.has("invited")) return c.html(<InvitationPage {...props} />);
  return c.html(<SetupPage {...props} focus={readControl(asked.get("at"))} />);
});

/** Renders the form again after it was refused. */
export const setupAgain = (async (c, typed, problem) => {
  const props = await propsFor(c, await drafted(c.get("deps").store, typed), typed);
  return <SetupPage {...props} refused={{ problem, fields: filledIn(typed) }} />;
}) satisfies Redraw;

// The address always holds the whole form, so that Back and a reload restore it.
async function answerChange(c: Ctx, asked: URLSearchParams): Promise<Response> {
  const draft = await drafted(c.get("deps").store, asked, readChanges(asked));
  const props = { ...await propsFor(c, draft, asked), typos: await typosBeforePress(c, asked) };
  const shared = props.decks.find(({ id, shared }) => shared && id !== draft.options.deck)?.id;
  const address = { ...linkFields(draft.choices), shared, share: props.sharing };
  if (c.get("viewer").fragment) {
    return c.html(<SetupPage {...props} />, 200, { "HX-Replace-Url": to.setup(address) });
  }
  // An invalid number is passed on in the address, so that the next page can report it.
  const typed = Object.entries(props.typos).map(([name, { typed }]) => [`any-${name}`, typed]);
  const at = asked.get("change") || undefined;
  return c.redirect(to.setup({ ...address, ...Object.fromEntries(typed), at }), 303);
}

// A + or − button may change a typed number, which is not an error to report.
async function typosBeforePress(c: Ctx, asked: URLSearchParams): Promise<Typos> {
  if (typedNumbers(asked).length === 0) return {};
  const { options } = await drafted(c.get("deps").store, asked, typedChanges(asked));
  return typosIn(asked, options, c.get("viewer").t);
}

async function propsFor(c: Ctx, setup: Settled, asked: URLSearchParams): Promise<SetupProps> {
  const { deps: { store }, viewer, player } = c.var;
  const decks = await decksOnOffer(store, player, [setup.options.deck, asked.get("shared") ?? ""]);
  const sharing = asked.has("share") !== (asked.get("change") === "link:toggle");
  const recentDecks = await recentDecksOf(store, player, decks);
  return {
    viewer,
    setup,
    decks,
    recentDecks,
    sharing,
    typos: typosIn(asked, setup.options, viewer.t),
  };
}

async function lastSetup(c: Ctx): Promise<URLSearchParams> {
  const { setup } = await profileOf(c.get("deps").store, c.get("player"));
  return new URLSearchParams(setup ?? { mode: "custom" });
}
