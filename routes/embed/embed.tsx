import { Hono } from "hono";
import { storeGame } from "@/features/games/records.ts";
import { seeOther } from "@/routes/answers.ts";
import { pupilPage, pupils } from "@/routes/classes/pupils.tsx";
import { visibleDeck } from "@/routes/decks/access.ts";
import type { Env } from "@/routes/env.ts";
import { dealChosen } from "@/routes/games/deal.ts";
import { readSetup } from "@/routes/games/setup/form.ts";
import { idFor } from "@/routes/idempotency.ts";
import { form } from "@/routes/middleware/form.ts";
import { gameIdFor } from "@/routes/middleware/frame.ts";
import { limitCreation } from "@/routes/middleware/quota.ts";
import { to } from "@/views/addresses.ts";
import { PlayDeckPage } from "@/views/decks/play.tsx";

/** The pages by which a frame on another site plays a deck or joins an assignment. */
export const embed: Hono<Env> = new Hono<Env>();

embed.get("/decks/:id", async (c) => {
  return c.html(<PlayDeckPage viewer={c.get("viewer")} deck={await visibleDeck(c)} />);
});

embed.post("/decks/:id", form(readSetup), limitCreation("starts"), async (c) => {
  const { id: deck, words, frontWords } = await visibleDeck(c);
  const { pause = 1, quick = false } = c.req.valid("form").choices;
  const dealt = await dealChosen(c, {
    mode: "custom",
    names: [],
    deck,
    words: words ?? "",
    "front-words": frontWords ?? "",
    pause,
    quick,
  });
  const game = { ...dealt, id: gameIdFor(c, idFor(c, `game ${deck}`)) };
  await storeGame(c.get("deps").store, game);
  return seeOther(c, to.game(game.id));
});

embed.get("/assignments/:id", async (c) => c.html(await pupilPage(c)));

embed.route("/assignments/:id", pupils);
