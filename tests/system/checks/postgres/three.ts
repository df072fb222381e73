import { deepEqual, equal } from "node:assert/strict";
import { Client } from "@/tests/support/client.ts";
import { post } from "@/tests/support/heavy.ts";
import { freePort, startNginx } from "@/tests/support/nginx.ts";
import { schemaAt } from "@/tests/support/postgres.ts";
import { boardIn, Recall } from "@/tests/support/recall.ts";
import { wordList } from "@/tests/support/samples.ts";
import { scratch } from "@/tests/support/scratch.ts";
import { Screen } from "@/tests/support/screen.ts";
import { startServer } from "@/tests/support/server.ts";
import { until } from "@/tests/support/until.ts";

/** Declares a test on three processes that start at once, behind an nginx that asks each in turn. */
function trial(name, test) {
  Deno.test(name, async () => {
    using folder = scratch();
    await using open = new AsyncDisposableStack();
    const [port, database] = [freePort(), await schemaAt(Deno.env.get("TEST_POSTGRES"))];
    const origin = `http://127.0.0.1:${port}`;
    const start = async () =>
      open.use(await startServer(database, { env: { FLIPSIDE_ORIGIN: origin } }));
    const servers = await Promise.all([start(), start(), start()]);
    open.use(await startNginx(folder, port, ...servers.map(({ port }) => port)));
    const screenOf = (viewer, path) => open.use(new Screen(viewer, `${path}/events`));
    await test(() => new Client(origin), screenOf);
    const asked = await Array.fromAsync({ length: 3 }, async () => {
      return (await fetch(`${origin}/help`, { method: "HEAD" })).headers.get("x-upstream");
    });
    equal(new Set(asked).size, 3);
    for (const server of servers) deepEqual(await server.stop(), { code: 0, log: "" });
  });
}

function showing({ phase, turn }) {
  return new RegExp(`<form id="board"(?=[^>]* data-phase="${phase}")(?=[^>]* data-turn="${turn}")`);
}

trial(
  "a room plays to its end on three processes, live on every screen",
  async (visit, screenOf) => {
    const players = [visit(), visit(), visit()];
    const setup = { mode: "custom", pairs: 8, online: "on", players: 3, pause: "manual" };
    const room = await players[0].create("/games", setup);
    const screens = players.map((player) => screenOf(player, room));
    for (const guest of players.slice(1)) await guest.create(`${room}/seats`, { name: "Guest" });
    const recall = new Recall();
    for (let board = boardIn(await players[0].get(room));;) {
      for (const screen of screens) await screen.shows(showing(board));
      if (board.phase === "over") break;
      const mover = players[screens[0].view.match(/ data-active="(\d+)"/)[1] - 1];
      recall.see(board);
      board = board.phase === "pause"
        ? await mover.act(room, "ticks", { now: "on" })
        : await mover.act(room, "flips", { card: recall.choose(board), turn: board.turn });
    }
    for (const player of players) {
      equal(JSON.parse(await player.get("/me/data.json")).results.length, 1);
    }
  },
);

async function playRounds(pupil, assignment, first) {
  for (let game = first; game !== assignment;) {
    await pupil.finish(game);
    const { response } = await post(`${pupil.origin}${assignment}/rounds`, "", pupil.cookie);
    game = response.headers.get("location");
  }
}

trial("a live class plays to its end on three processes", async (visit, screenOf) => {
  const teacher = visit();
  const deck = (await teacher.create("/decks", { text: wordList(6) })).split("/")[2];
  const assignment = await teacher.create("/assignments", {
    deck,
    live: "on",
    pairs: 3,
    pause: 0.2,
  });
  const projector = screenOf(teacher, assignment);
  const pupils = Array.from({ length: 12 }, visit);
  const join = (pupil, n) => pupil.create(`${assignment}/pupils`, { name: `Pupil ${n} of 12` });
  const games = await Promise.all(pupils.map(join));
  const screens = pupils.map((pupil, n) => screenOf(pupil, games[n]));
  for (const [n, screen] of screens.entries()) {
    await screen.shows(/data-phase="waiting"/);
    await projector.shows(new RegExp(`Pupil ${n} of 12`));
  }
  equal(
    (await post(`${teacher.origin}${assignment}/start`, "", teacher.cookie)).response.status,
    303,
  );
  for (const screen of screens) await screen.shows(/data-phase="first"/);
  await Promise.all(pupils.map((pupil, n) => playRounds(pupil, assignment, games[n])));
  const results = JSON.parse(await teacher.get(`${assignment}/results.json`));
  deepEqual(
    results.pupils.map(({ state, found }) => [state, found]),
    Array(12).fill(["finished", 6]),
  );
  // The projector has kept up, if it shows what one that has only now been opened does.
  const fresh = screenOf(teacher, assignment);
  await fresh.shows(/Pupil/);
  const words = ({ view }) => view.replace(/<[^>]*>/g, "");
  await until(() => words(projector) === words(fresh));
});
