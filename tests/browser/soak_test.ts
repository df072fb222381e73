import { deepEqual, equal, ok } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { picksOf, rewound } from "@/game/log.ts";
import { finalTable } from "@/game/table.ts";
import { faultyTest } from "@/tests/support/faulty.ts";
import { marked } from "@/tests/support/pages.ts";
import { atRandom } from "@/tests/support/proxy.ts";
import { boardIn } from "@/tests/support/recall.ts";
import { seeded } from "@/tests/support/seeded.ts";

const SEED = Number(Deno.env.get("SOAK_SEED") ?? 1);
const ROOM = { mode: "custom", pairs: 5, online: "on", players: 2, computers: 1, pause: 0.3 };
const LONGEST_MS = 180_000;

const markupOn = ({ page }) => page.locator("#board").evaluate((board) => board.outerHTML);

/** Returns the card to press in a turn: a pair, then misses until all have had a go, then pairs. */
function choose({ phase, turn, cards }, pairs) {
  const hidden = pairs.flat().filter((card) => cards[card].state === "hidden");
  if (phase === "first") return hidden[0];
  if (phase === "second") return hidden[turn === 1 || turn > 3 ? 0 : 1] ?? hidden[0];
}

/** Plays one seat to the end by what its screen shows, and returns the cards that it pressed. */
async function play(tab, seat, pairs) {
  const pressed = new Map();
  for (const end = Date.now() + LONGEST_MS; Date.now() < end; await sleep(100)) {
    const markup = await markupOn(tab);
    const board = boardIn(markup);
    if (board.phase === "over") return [...pressed.values()];
    const [moment, card] = [`${board.turn} ${board.phase}`, choose(board, pairs)];
    if (!markup.includes(`data-active="${seat}"`) || card === undefined) continue;
    if (!pressed.has(moment)) await press(tab, card, pressed.set(moment, card).size % 3 === 0);
  }
  throw new Error(`Seat ${seat} is stuck: ${await tab.line()}`);
}

function press(tab, card, doubled) {
  return tab.card(card).click({ force: true, clickCount: doubled ? 2 : 1, delay: 60 });
}

/** Silences the streams now and then, and hurries the pages' watchdogs along, until stopped. */
async function meddle(proxy, tabs, stopped) {
  const random = seeded(SEED + 1);
  while (!stopped.aborted) {
    if (random(8) === 0) proxy.silenceStreams();
    await Promise.all([sleep(400), ...tabs.map(({ page }) => page.clock.fastForward(2000))]);
  }
}

function picksBy(game, seat) {
  return picksOf(game).filter((_, made) => finalTable(rewound(game, made)).active === seat);
}

faultyTest(
  "two players and a computer finish a room on a bad network",
  async (open, proxy, site) => {
    const tabs = [await open(), await open()];
    for (const { page } of tabs) await page.clock.install();
    const pairs = await tabs[0].deal(ROOM);
    await tabs[1].join(tabs[0], "Ben");
    const stayed = await Promise.all(tabs.map(marked));

    Object.assign(proxy, { roundTrip: 60, mischief: atRandom(seeded(SEED), 3) });
    const over = new AbortController();
    const meddling = meddle(proxy, tabs, over.signal);
    const pressed = await Promise.all(tabs.map((tab, at) => play(tab, at + 1, pairs)))
      .finally(() => over.abort());
    await meddling;
    console.log(
      `Seed ${SEED}: ${proxy.faults.length} faults in ${proxy.requests.length} requests.`,
    );

    const game = await tabs[0].game();
    const served = boardIn((await site.visitor().get(`/games/${game.id}`)).text);
    equal(served.outcome, "won");
    for (const tab of tabs) deepEqual(boardIn(await markupOn(tab)), served);
    deepEqual(pressed, [0, 1].map((seat) => picksBy(game, seat)));
    for (const check of stayed) await check();
    ok(proxy.faults.length > 0);
  },
  { seed: SEED },
);
