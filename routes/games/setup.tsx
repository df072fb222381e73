import { Hono } from "hono";
import { presetOf } from "../../game/modes.ts";
import { profileOf } from "../../store/records/profiles.ts";
import { shelfOf } from "../../store/records/shelves.ts";
import { SetupPage } from "../../views/games/setup.tsx";
import type { Env, Redraw } from "../env.ts";
import { query } from "../middleware/form.ts";
import { filledIn, modeIn } from "./setup_form.ts";

/** The form from which a game is dealt. */
export const setup: Hono<Env> = new Hono<Env>();

setup.get("/", query((fields) => fields), async (c) => {
  const { world: { store }, viewer, player } = c.var;
  const asked = c.req.valid("query");
  const [profile, decks] = await Promise.all([profileOf(store, player), shelfOf(store, player)]);
  const last = new URLSearchParams(profile.setup ?? { mode: "custom" });
  const fields = filledIn(asked.size > 0 ? asked : last);
  const mode = modeIn(fields);
  // htmx asks when the mode is changed, and a size that was meant for another must not linger.
  if (viewer.fragment && asked.size > 0 && !presetOf(mode).labelled) delete fields.size;
  return c.html(<SetupPage {...{ viewer, mode, fields, decks }} sharing={asked.has("share")} />);
});

/** Draws the form again after it was refused. */
export const setupAgain: Redraw = async (c, typed, problem) => {
  const { world: { store }, viewer, player } = c.var;
  const [fields, decks] = [filledIn(typed), await shelfOf(store, player)];
  return <SetupPage {...{ viewer, fields, decks, problem }} mode={modeIn(fields)} />;
};
