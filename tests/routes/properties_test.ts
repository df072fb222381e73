import * as fc from "fast-check";
import { deepEqual, equal, ok } from "node:assert/strict";
import { deckZip } from "@/decks/import/archive.ts";
import { playerView } from "@/features/games/player_view.ts";
import { ALL_MODES, FACES, HELPS, LEVELS } from "@/game/options.ts";
import { finalTable, isDecided } from "@/game/table.ts";
import { parts, sound } from "@/tests/support/decks.ts";
import { seated } from "@/tests/support/room.ts";
import { openSite } from "@/tests/support/site.ts";

const RUNS = { seed: 2026, numRuns: 40 };
const onOff = fc.constantFrom("on", "off");

const setups = fc.record({
  mode: fc.constantFrom(...ALL_MODES),
  board: fc.constantFrom([2, "off", 1], [3, "on", 1], [4, "on", 3], [6, "off", 2], [12, "on", 1]),
  players: fc.integer({ min: 1, max: 3 }),
  computers: fc.integer({ min: 0, max: 2 }),
  level: fc.constantFrom(...LEVELS),
  pause: fc.constantFrom(0.2, 1, "manual"),
  preview: fc.constantFrom(0, 0, 2, "manual"),
  turns: fc.constantFrom(0, 0, 6),
  clock: fc.constantFrom(0, 0, 3),
  quick: onOff,
  faces: fc.constantFrom("down", ...FACES),
  again: onOff,
  together: onOff,
  relaxed: onOff,
  scoring: onOff,
  help: fc.array(fc.constantFrom(...HELPS), { minLength: 3, maxLength: 3 }).map(String),
  cards: fc.constantFrom("pictures", "words", "sounds"),
}).map(({ board: [pairs, extra, planes], ...rest }) => ({ ...rest, pairs, extra, planes }));

const steps = fc.array(
  fc.record({
    kind: fc.constantFrom("pick", "pick", "pick", "pick", "tick", "now", "start"),
    card: fc.nat(),
    wait: fc.constantFrom(0, 150, 1000, 4000),
  }),
  { minLength: 15, maxLength: 60 },
);

const WORDS = Array.from({ length: 13 }, (_, pair) => `word ${pair} = Wort ${pair}`).join("\n");

const SOUNDS = await new Response(deckZip({
  listening: "back",
  languages: { back: "de" },
  pairs: Array.from({ length: 13 }, (_, pair) => {
    const file = sound(pair, 0.01);
    return { front: { sound: file }, back: { text: `Wort ${pair}` } };
  }),
})).bytes();

async function soundDeck(visitor) {
  await visitor.create("/preferences", { aloud: "on" });
  return visitor.create("/decks", parts({ file: new File([SOUNDS], "deck.zip") }));
}

async function dealOn(visitor, { cards, ...fields }) {
  if (cards === "pictures") return visitor.deal({ ...fields, deck: "emoji" });
  const deck = cards === "words" ? visitor.create("/decks", { text: WORDS }) : soundDeck(visitor);
  return visitor.deal({ ...fields, deck: (await deck).split("/")[2] });
}

function take(game, site, { kind, card, wait }) {
  site.clock.advance(wait);
  if (kind === "pick") return game.pick(card % (game.pairs.length * 2 + (game.extra < 0 ? 0 : 1)));
  if (kind === "leave") return game.act("resignation");
  return kind === "start" ? game.act("start") : game.tick(kind === "now" ? { now: "on" } : {});
}

function checkInvariants(now, before, pairs) {
  const inState = (state) => now.cards.filter((card) => card?.state === state).length;
  const up = { ready: 0, first: 0, second: 1, pause: 2, preview: now.cards.length };
  equal(inState("up"), up[now.phase] ?? now.cards.length - inState("matched"));
  const found = pairs.filter((pair) => pair.every((card) => now.cards[card]?.state === "matched"));
  equal(inState("matched"), found.length * 2);
  equal(now.seats.reduce((sum, seat) => sum + seat.pairs, 0), found.length);
  if (now.options.faces === "down") equal(inState("open"), 0);
  if (now.options.faces === "up") ok(now.cards.every(Boolean));
  ok(now.turn >= before.turn && now.found >= before.found && now.stamp >= before.stamp);
  ok(now.turn <= (now.options.turns || Infinity));
  ok(now.phase === "over" || (found.length < pairs.length && before.phase !== "over"));
}

Deno.test("any run of actions, under any options, keeps the rules' invariants", () =>
  fc.assert(
    fc.asyncProperty(setups, steps, async (setup, run) => {
      await using site = await openSite();
      const game = await dealOn(site.visitor(), setup);
      const seen = async () => playerView(await site.stored(game.id), undefined, site.clock.now());
      let before = await seen();
      for (const step of run) {
        const answer = await take(game, site, step);
        equal(answer.status, 200);
        for (const { attrs } of answer.all("[data-hint]")) {
          ok(["hidden", "open"].includes(attrs["data-state"]));
        }
        const now = await seen();
        checkInvariants(now, before, game.pairs);
        before = now;
      }
    }),
    RUNS,
  ));

Deno.test("in a room that people leave, the invariants hold and a seat that plays has the turn", () =>
  fc.assert(
    fc.asyncProperty(setups, steps, async (setup, run) => {
      await using site = await openSite();
      const sides = await seated(site, { ...setup, players: 3, deck: "emoji" }, "Ben", "Cem");
      let before = playerView(await site.stored(sides[0].id), undefined, site.clock.now());
      for (const step of run) {
        const leaves = step.card % 12 === 0;
        const side = sides[leaves ? step.wait % 3 : before.active] ?? sides[0];
        equal((await take(side, site, leaves ? { ...step, kind: "leave" } : step)).status, 200);
        const game = await site.stored(side.id);
        const now = playerView(game, undefined, site.clock.now());
        checkInvariants(now, before, side.pairs);
        ok(now.phase !== "first" || !now.seats[now.active].left);
        deepEqual(
          now,
          playerView(structuredClone(game), undefined, site.clock.now()),
          "folded afresh",
        );
        equal(isDecided(game), finalTable(game).phase === "over");
        before = now;
      }
    }),
    RUNS,
  ));

// Everything sent while a run is played, up to the end of the game, which turns up every card.
async function transcript(setup, run, swap) {
  await using site = await openSite();
  const [ann, watcher] = [site.visitor(), site.visitor()];
  const faces = setup.faces === "up" ? "stay" : setup.faces;
  const game = await dealOn(ann, { ...setup, preview: 0, turns: 0, faces });
  const { cards, ...rest } = await site.stored(game.id);
  if (swap) {
    await site.rewrite({
      ...rest,
      cards: cards.with(swap[0], cards[swap[1]]).with(swap[1], cards[swap[0]]),
    });
  }
  const answers = [];
  for (const step of run) answers.push(await take(game, site, step), await game.page());
  for (const path of ["/", "/me", "/me/data.json"]) answers.push(await ann.get(path));
  for (const end of ["/faces.css", "/sounds", "/replay"]) answers.push(await game.page(end));
  answers.push(await watcher.get(game.path));
  const events = (await watcher.open(`${game.path}/events`)).body.getReader();
  const sent = [
    ...answers.map(({ status, headers, text }) => [status, [...headers], text]),
    await events.read(),
  ];
  await events.cancel();
  const { log } = await site.stored(game.id);
  return {
    sent,
    unseen: [...cards.keys()].filter((card) =>
      !log.some((move, at) => at % 2 === 0 && move === card)
    ),
  };
}

Deno.test("swapping two unseen cards changes no byte that is sent, of pictures, words, sound or speech", () =>
  fc.assert(
    fc.asyncProperty(setups, steps, fc.nat(), fc.nat(), async (setup, run, one, other) => {
      const { sent, unseen } = await transcript(setup, run.slice(0, 12));
      fc.pre(unseen.length >= 2);
      const [first] = unseen.splice(one % unseen.length, 1);
      const swapped = await transcript(setup, run.slice(0, 12), [
        first,
        unseen[other % unseen.length],
      ]);
      deepEqual(swapped.sent, sent);
    }),
    RUNS,
  ));

Deno.test("a GET never changes a game, whatever is due", async () => {
  await using site = await openSite();
  const ann = site.visitor();
  const game = await ann.deal({ computers: 1, clock: 5 });
  await game.miss();
  const before = await site.stored(game.id);
  site.clock.advance(60_000);
  for (const end of ["", "/flips?card=1", "/ticks", "/replay", "/faces.css"]) await game.page(end);
  await (await ann.open(`${game.path}/events`)).body.cancel();
  deepEqual(await site.stored(game.id), before);
});
