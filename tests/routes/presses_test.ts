import { deepEqual, equal, notEqual } from "node:assert/strict";
import { DECKS, DEVICES, GAMES, LINKS, PICTURES } from "@/store/kinds.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { countOf, fieldsOf, TWICE } from "@/tests/support/pressed.ts";
import { seated } from "@/tests/support/room.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const WORDS = { text: "a,1\nb,2" };

function twiceTest(name, test) {
  for (const [how, twice] of Object.entries(TWICE)) {
    storeTest(`${name}, sent twice ${how}`, (ann, site) => test(twice, ann, site));
  }
}

const formOn = async (site, page, action) => fieldsOf(await site.visitor().get(page), action);

// Both requests leave before either answer has set a cookie.
async function asNewcomer(site, twice, action, body) {
  const sent = [];
  const answers = await twice(() => sent[sent.push(site.visitor()) - 1].post(action, body));
  deepEqual(sent[0].cookies, sent[1].cookies);
  return { visitor: sent[1], location: sameAddress(answers) };
}

function sameAddress([first, second]) {
  deepEqual([first.status, second.status, second.location], [303, 303, first.location]);
  return first.location;
}

for (const [page, action] of [["/", "/games"], ["/new", "/games"], ["/daily", "/daily"]]) {
  twiceTest(`a newcomer's form on ${page} deals one game`, async (twice, _, site) => {
    const fields = await formOn(site, page, action);
    const { visitor, location } = await asNewcomer(site, twice, action, fields);
    equal(await countOf(site, GAMES), 1);
    deepEqual((await (await visitor.at(location)).pick(0)).cards("up"), [0]);
  });
}

twiceTest("a newcomer's Sit down takes one seat", async (twice, _, site) => {
  const [ann] = await seated(site, { players: 3 });
  const action = `${ann.path}/seats`;
  await asNewcomer(site, twice, action, { ...await formOn(site, ann.path, action), name: "Ben" });
  deepEqual((await site.stored(ann.id)).seats.map(({ name }) => name), ["Ann", "Ben", ""]);
});

twiceTest("taking a room's last seat is not refused", async (twice, _, site) => {
  const [ann] = await seated(site, {});
  const action = `${ann.path}/seats`;
  const { location } = await asNewcomer(site, twice, action, await formOn(site, ann.path, action));
  deepEqual([location, (await ann.page()).phase], [ann.path, "first"]);
});

twiceTest("a newcomer's list makes one deck", async (twice, _, site) => {
  const fields = { ...await formOn(site, "/decks/new", "/decks"), ...WORDS };
  const { visitor, location } = await asNewcomer(site, twice, "/decks", fields);
  equal(await countOf(site, DECKS), 1);
  equal((await visitor.post(location, { title: "Mine" })).status, 303);
});

twiceTest("a newcomer's pictures make one deck", async (twice, _, site) => {
  const fields = await formOn(site, "/decks/new", "/decks");
  await asNewcomer(site, twice, "/decks", upload([await picture(1), await picture(2)], fields));
  deepEqual([await countOf(site, DECKS), await countOf(site, PICTURES)], [1, 2]);
});

twiceTest("asking for a device link makes one", async (twice, _, site) => {
  await asNewcomer(site, twice, "/me/links", await formOn(site, "/me/device", "/me/links"));
  equal(await countOf(site, LINKS), 1);
});

twiceTest("using a device link signs one device in", async (twice, ann, site) => {
  const game = await ann.deal();
  const link = await ann.create("/me/links");
  const [own, others] = [await formOn(site, link, link), await formOn(site, link, link)];
  const { visitor } = await asNewcomer(site, twice, link, own);
  equal((await visitor.swap(`${game.path}/flips`, { card: 0 })).status, 200);
  equal((await site.visitor().post(link, others)).status, 404);
  equal(await countOf(site, DEVICES), 1);
});

for (const action of ["rematch", "practice"]) {
  twiceTest(`a solo game's ${action} deals one game`, async (twice, ann, site) => {
    const game = await ann.deal({ pairs: 3 });
    await game.clear();
    notEqual(sameAddress(await twice(() => ann.post(`${game.path}/${action}`))), game.path);
    equal(await countOf(site, GAMES), 2);
  });
}

twiceTest("a room's rematch opens one room", async (twice, _, site) => {
  const [ann] = await seated(site, { pairs: 2 }, "Ben");
  await ann.clear();
  const next = sameAddress(await twice(() => ann.visitor.post(`${ann.path}/rematch`)));
  deepEqual([await countOf(site, GAMES), (await ann.visitor.get(next)).phase], [2, "waiting"]);
});

twiceTest("removing a player who is away removes only them", async (twice, _, site) => {
  const [, ben] = await seated(site, { players: 3 }, "Ben", "Cem");
  site.clock.advance(60_000);
  const answers = await twice(() => ben.act("removals", { seat: 1 }));
  deepEqual(answers.map((answer) => [answer.status, answer.board("active")]), [
    [200, "2"],
    [200, "2"],
  ]);
  equal((await site.stored(ben.id)).log.length / 2, 2);
});

twiceTest("deleting a deck is no error", async (twice, ann, site) => {
  const deck = await ann.create("/decks", WORDS);
  equal(sameAddress(await twice(() => ann.post(`${deck}/deletion`))), "/me");
  equal(await countOf(site, DECKS), 0);
  equal((await site.visitor().post(`${deck}/deletion`)).status, 404);
});

siteTest("a Continue that comes again does not end the next pause", async (ann) => {
  const game = await ann.deal({ pause: "manual" });
  const fields = fieldsOf(await game.show(...game.pairs[0]), `${game.path}/ticks`);
  equal((await game.tick(fields)).phase, "first");
  await game.show(...game.pairs[1]);
  equal((await game.tick(fields)).phase, "pause");
});

siteTest("a second Start does not end the preview or begin it again", async (ann, site) => {
  const game = await ann.deal({ mode: "memorama" });
  await game.act("start");
  site.clock.advance(7999);
  equal((await game.act("start")).phase, "preview");
  site.clock.advance(1);
  equal((await game.page()).phase, "first");
});

siteTest("a token with other fields, or from another player, makes another game", async (ann) => {
  const { press } = await formOn(ann.site, "/", "/games");
  const ben = ann.site.visitor();
  await ben.deal();
  const sent = [[ann, 2], [ann, 3], [ben, 2]];
  const made = await Array.fromAsync(
    sent,
    ([who, pairs]) => who.create("/games", { press, pairs }),
  );
  equal(new Set(made).size, 3);
});

siteTest("without a token, each form that is sent makes something new", async (ann) => {
  for (const [path, fields] of [["/games", {}], ["/games", { press: "x" }], ["/decks", WORDS]]) {
    notEqual(await ann.create(path, fields), await ann.create(path, fields));
  }
});

siteTest("Play again deals anew once the last new game has been touched", async (ann) => {
  const game = await ann.deal({ pairs: 2 });
  await game.clear();
  const next = await ann.deal({}, `${game.path}/rematch`);
  await next.pick(0);
  notEqual(await ann.create(`${game.path}/rematch`), next.path);
});

siteTest("every answer is marked as the app's own", async (ann) => {
  const answers = [ann.get("/"), ann.get("/nothing"), ann.swap("/games", { pairs: "x" })];
  for (const { headers } of await Promise.all(answers)) equal(headers.get("x-flipside"), "1");
});
