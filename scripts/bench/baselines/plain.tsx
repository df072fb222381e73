// A pick as one would first build it, on the game's own rules so that the same picks count.
// It runs with `plain.json`, which gives it Hono's JSX.
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getCookie } from "hono/cookie";
import { csrf } from "hono/csrf";
import type { JSX } from "hono/jsx/jsx-runtime";
import { languageDetector } from "hono/language";
import { secureHeaders } from "hono/secure-headers";
import { type Game, isSeated } from "../../../game/game.ts";
import { pick } from "../../../game/play.ts";
import { type ShownCard, type Sight, sight } from "../../../game/sight.ts";
import { hashOf } from "../../../routes/http/hash.ts";

const kv = await Deno.openKv(Deno.env.get("FLIPSIDE_DB"));
const app = new Hono();

app.use(
  secureHeaders({ contentSecurityPolicy: { defaultSrc: ["'self'"] } }),
  csrf(),
  bodyLimit({ maxSize: 16 * 1024 }),
  languageDetector({ supportedLanguages: ["en", "es"], fallbackLanguage: "en", caches: false }),
);

app.post("/games/:id/flips", async (context) => {
  const player = hashOf(getCookie(context, "player") ?? "");
  const card = Number((await context.req.parseBody()).card);
  while (true) {
    const entry = await kv.get<Game>(["games", context.req.param("id")]);
    if (!entry.value) return context.notFound();
    if (!isSeated(entry.value, player)) return context.text("No seat", 403);
    if (!(card in entry.value.cards)) return context.text("No such card", 422);
    const { game } = pick(entry.value, { player, card }, Date.now());
    const { ok } = await kv.atomic().check(entry).set(entry.key, game).commit();
    if (!ok) continue;
    const seen = sight(game, player, Date.now());
    return context.html(<Board seen={seen} language={context.get("language")} />);
  }
});

function Board({ seen, language }: { seen: Sight; language: string }): JSX.Element {
  const flips = `/games/${seen.id}/flips`;
  return (
    <main lang={language}>
      <p id="status" role="status">Turn {seen.turn}: {seen.found} pairs found.</p>
      <form id="board" method="post" action={flips} hx-post={flips} data-phase={seen.phase}>
        {seen.cards.map((shown, card) => <Card card={card} shown={shown} />)}
      </form>
    </main>
  );
}

function Card({ card, shown }: { card: number; shown?: ShownCard }): JSX.Element {
  const face = shown?.face.picture;
  return (
    <button
      type="submit"
      id={`c${card}`}
      name="card"
      value={card}
      data-card={card}
      data-state={shown?.state ?? "hidden"}
      data-face={face}
      aria-label={`Card ${card + 1}: ${face ?? "face down"}`}
    >
      {face && <img src={`/faces/${face}.svg`} alt="" />}
    </button>
  );
}

Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  onListen: ({ port }) => console.log(`http://127.0.0.1:${port}/`),
}, app.fetch);
