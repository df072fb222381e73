import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { DEALT } from "@/features/decks/dealt_games.ts";
import { takeDown } from "@/features/moderation/takedown.ts";
import { targetAt } from "@/features/moderation/target.ts";
import { doTry, joinAs, makeClass, playOn, resultsOf, signIn } from "@/tests/support/classroom.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const RUDE = { title: "Rude deck", text: "rude1 = same\nrude2 = same\nrude3 = c\nrude4 = d" };
const idOf = (path) => path.split("/")[2];

function takeDownAt({ store, clock }, path, name) {
  return takeDown({ store, report() {} }, targetAt(path, clock.now()), name);
}

async function everything({ backend }) {
  return (await Array.fromAsync(backend.scan(), ({ key, text }) => `${key.join("/")} ${text}`))
    .join("\n");
}

storeTest(
  "a deck that is taken down is in no game, and pupils keep their marks",
  async (ann, site) => {
    const path = await ann.create("/decks", RUDE);
    const [deck, ben, teacher] = [idOf(path), site.visitor(), site.visitor()];
    await ann.create(`${path}/pairs`, upload([await picture(1, "rude.jpg")]));
    const finished = await ben.deal({ mode: "custom", deck, pairs: 2 });
    await finished.clear();
    const challenge = await ben.create(`${finished.path}/challenges`);
    const entry = await site.visitor().deal({}, challenge);
    const unindexed = await ben.deal({ mode: "custom", deck, pairs: 3 });
    await site.store.remove(DEALT, [deck, unindexed.id]);
    await ben.create(`/learn/${deck}`);
    const own = await ann.create("/assignments", { deck, pairs: 2 });
    const foreign = await teacher.create("/assignments", { deck, marked: "on", title: "Week 3" });
    const copy = await teacher.create(`${foreign}/copies`);
    for (const set of [own, copy]) await joinAs(site.visitor(), set, "Mia");
    await playOn(await joinAs(site.visitor(), foreign, "Leo"), foreign);

    match(await takeDownAt(site, `${path}/play`), /3 assignments/);
    doesNotMatch(await everything(site), /rude|same|^pictures/im);
    equal((await ann.get(path)).status, 404);
    equal((await entry.page()).phase, "over");
    const { title, pupils: [{ mark }] } = await resultsOf(teacher, foreign);
    deepEqual([title, mark], ["Week 3", 100]);
    for (const page of [foreign, copy, "/me"]) equal((await teacher.get(page)).status, 200);
    deepEqual(site.logged, []);
  },
);

siteTest("a deck that its maker has deleted is still taken out of its games", async (ann, site) => {
  const deck = await ann.create("/decks", RUDE);
  await site.visitor().deal({ mode: "custom", deck: idOf(deck), pairs: 2 });
  await ann.create(`${deck}/deletion`);
  match(await takeDownAt(site, deck), /from 1 game /);
  doesNotMatch(await everything(site), /rude/i);
});

siteTest("a room goes with its rematch, and the host is told its deck", async (ann, site) => {
  const deck = await ann.create("/decks", { text: "a = b\nc = d" });
  const setup = { mode: "custom", deck: idOf(deck), pairs: 2, online: "on", players: 2 };
  const [room, ben] = [await ann.deal(setup), site.visitor()];
  await ben.create(`${room.path}/seats`, { name: "Rude" });
  await room.clear();
  const rematch = await ann.create(`${room.path}/rematch`);
  match(await takeDownAt(site, room.path), new RegExp(`2 games[^]*${deck}`));
  doesNotMatch(await everything(site), /rude/i);
  for (const path of [room.path, rematch]) equal((await ann.get(path)).status, 404);
  for (const path of ["/", "/me", deck]) equal((await ann.get(path)).status, 200);
});

siteTest("a challenge goes with its names and its games", async (ann, site) => {
  const game = await ann.deal({ mode: "custom", pairs: 2, names: "Rude" });
  await game.clear();
  const challenge = await ann.create(`${game.path}/challenges`);
  const entry = await site.visitor().deal({}, challenge);
  await takeDownAt(site, challenge);
  doesNotMatch(await everything(site), /rude|^entries|^challenge/im);
  for (const path of [challenge, entry.path]) equal((await ann.get(path)).status, 404);
});

siteTest("an assignment and a class go with their pupils and games", async (ann, site) => {
  const deck = idOf(await ann.create("/decks", { text: "a = b\nc = d\ne = f" }));
  const alone = await ann.create("/assignments", { deck, title: "Rude", marked: "on" });
  const guest = site.visitor();
  const board = await joinAs(guest, alone, "Rude guest");
  await board.miss();
  await playOn(board, alone);
  await guest.create(`${alone}/practice`);
  const { path, id, members } = await makeClass(ann, "Rude member", "Rude class");
  const set = await ann.create("/assignments", { deck, class: id });
  await doTry(await signIn(site.visitor(), members["Rude member"]), set);
  for (const address of [`/embed${alone}`, `${path}/cards`]) await takeDownAt(site, address);
  doesNotMatch(await everything(site), /rude|^games/im);
});

siteTest("a name is taken out of a daily table, and its result stays", async (ann, site) => {
  await (await ann.deal({ name: "Rude" }, "/daily")).clear();
  await (await site.visitor().deal({ name: "Ben" }, "/daily")).clear();
  equal(await takeDownAt(site, "/daily", "Nobody"), undefined);
  match(await takeDownAt(site, "/daily", " rude"), /1 line/);
  const stored = await everything(site);
  doesNotMatch(stored, /rude/i);
  equal(stored.match(/^daily-results/gm).length, 2);
  match((await ann.get("/daily")).text, /Ben/);
});

siteTest("an address that names nothing changes nothing", async (ann, site) => {
  await ann.deal({ mode: "custom", deck: idOf(await ann.create("/decks", RUDE)), pairs: 2 });
  const before = await everything(site);
  for (const kind of ["decks", "games", "r", "assignments", "classes", "challenges"]) {
    equal(await takeDownAt(site, `/${kind}/${"a".repeat(20)}`), undefined);
  }
  for (const path of ["/", "/help", "/decks/new", "/decks/animals", "/games"]) {
    equal(targetAt(path, 0), undefined);
  }
  equal(await everything(site), before);
});

const reportOn = async (visitor, path) =>
  (await visitor.get(path)).all("a").find(({ text }) => text === "Report")?.attrs.href;

siteTest(
  "pages with other people's words have a Report link, with their address",
  async (ann, site) => {
    const deck = await ann.create("/decks", RUDE);
    const game = await ann.deal({ mode: "custom", deck: idOf(deck), pairs: 2 });
    await game.clear();
    const pages = [
      deck,
      game.path,
      (await ann.deal({ mode: "custom", online: "on", players: 2 })).path,
      await ann.create(`${game.path}/challenges`),
      await ann.create("/assignments", { deck: idOf(deck) }),
      (await makeClass(ann, "Mia")).path,
    ];
    const mail = (path) =>
      `mailto:host@school.example?subject=Flipside&body=${
        encodeURIComponent(`http://localhost${path}`)
      }`;
    for (const path of pages) equal(await reportOn(ann, path), mail(path));
    for (const path of [`/embed${deck}`, `/learn/${idOf(deck)}`, `${deck}/play`]) {
      equal(await reportOn(site.visitor(), path), mail(deck));
    }
    match(await reportOn(ann, "/daily"), /daily%2F\d{4}/);
    for (const path of ["/", "/decks/animals", (await ann.deal()).path]) {
      equal(await reportOn(ann, path), undefined);
    }
    equal((await ann.get("/privacy")).all('a[href="mailto:host@school.example"]').length, 1);
  },
  { site: { contact: "mailto:host@school.example" } },
);

siteTest("with no contact there is no Report link, and a page says what is kept", async (ann) => {
  equal(await reportOn(ann, await ann.create("/decks", RUDE)), undefined);
  match((await ann.get("/privacy")).says("main"), /no accounts[^]*30 days[^]*18 months/);
});

siteTest(
  "a takedown finds the pictures of a deck that its maker deleted, and then nothing",
  async (ann, site) => {
    const path = await ann.create("/decks", upload([await picture(1), await picture(2)]));
    await ann.post(`${path}/deletion`);
    match(await takeDownAt(site, path), /Removed the deck/);
    doesNotMatch(await everything(site), /^pictures/m);
    equal(await takeDownAt(site, path), undefined);
  },
);

siteTest("a second takedown of a deck leaves its assignments alone", async (ann, site) => {
  const path = await ann.create("/decks", RUDE);
  const set = await ann.create("/assignments", { deck: idOf(path), title: "Week 3" });
  await takeDownAt(site, path);
  equal(await takeDownAt(site, path), undefined);
  equal((await resultsOf(ann, set)).title, "Week 3");
});
