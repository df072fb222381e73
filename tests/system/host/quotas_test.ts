import { deepEqual, equal, match, ok, partialDeepStrictEqual } from "node:assert/strict";
import { bytesHeldBy } from "@/features/decks/deck_index.ts";
import { bytesOfStoredMedia } from "@/features/decks/media.ts";
import { readCommand } from "@/host/settings.ts";
import { hashOf } from "@/routes/hash.ts";
import { parts } from "@/tests/support/decks.ts";
import { DAY } from "@/tests/support/fakes.ts";
import { MIB, noise, rowsOf } from "@/tests/support/heavy.ts";
import { picture, upload } from "@/tests/support/pictures.ts";
import { BACKENDS, siteTest } from "@/tests/support/site.ts";

// Each is a little over 0.4 MiB once it is stored, so that two fit in a quota of 1.
const list = () => ({ text: rowsOf(500, 2, 200, "abc").map((row) => row.join("\t")).join("\n") });
const voice = () => parts({ "front-sound": new File([noise(330_000)], "a.wav"), back: "noise" });

const quotas = (set) => ({ site: { proxies: 1, quotas: set } });
const from = (site, address) => site.visitor({ "x-forwarded-for": address });

async function refused(request, status, named) {
  const answer = await request;
  equal(answer.status, status);
  match(answer.alert, named);
}

siteTest("a player's decks hold so much, and deleting one makes room", async (ann, site) => {
  const [first, second] = [await ann.create("/decks", list()), await ann.create("/decks", list())];
  const ways = [["/decks", list()], [`${first}/pairs`, voice()], [`${first}/pairs/1`, voice()]];
  for (const [path, fields] of [...ways, [first, list()], [`${first}/copies`, {}]]) {
    await refused(ann.post(path, fields), 413, /Your decks may hold 1 MiB/);
  }
  await ann.create(first, { title: "Still mine to rename" });
  await site.visitor().create("/decks", list());
  await ann.create(`${second}/deletion`);
  await ann.create(`${first}/pairs`, voice());
  await refused(ann.post("/decks", list()), 413, /1 MiB/);
}, quotas({ player: 1 }));

siteTest("an address adds so much in a day, under however many cookies", async (_, site) => {
  for (const _ of [1, 2]) await from(site, "192.0.2.1").create("/decks", list());
  await refused(from(site, "192.0.2.1").post("/decks", list()), 429, /its 1 MiB for today/);
  await from(site, "192.0.2.2").create("/decks", list());
  site.clock.advance(DAY);
  await from(site, "192.0.2.1").create("/decks", list());
}, quotas({ address: 1 }));

siteTest(
  "a full site takes no more decks, but games go on and room comes back",
  async (_, site) => {
    const [ann, ben, cat] = [1, 2, 3].map((n) => from(site, `192.0.2.${n}`));
    for (const player of [ann, ben]) await player.create("/decks", list());
    await refused(cat.post("/decks", list()), 413, /no room/);
    site.clock.advance(60_000);
    await refused(cat.post("/decks", list()), 413, /no room/);
    deepEqual((await (await cat.deal()).pick(0)).cards("up"), [0]);
    await ann.create("/me/deletion");
    site.clock.advance(60_000);
    await cat.create("/decks", list());
  },
  quotas({ site: 1 }),
);

Deno.test("a host sets each quota in MiB", () => {
  const env = { FLIPSIDE_PLAYER_MIB: "1", FLIPSIDE_ADDRESS_MIB: "2", FLIPSIDE_SITE_MIB: "3" };
  partialDeepStrictEqual(readCommand([], env, "linux"), {
    quotas: { player: 1, address: 2, site: 3 },
  });
});

siteTest(
  "media that are copied from another's deck are weighed as they are stored",
  async (ann, site) => {
    const deck = await ann.create("/decks", { blank: "on" });
    await ann.create(`${deck}/pairs`, voice());
    const faces = [{ sound: "1" }, { sound: "1" }, { text: "noise" }];
    equal(await bytesOfStoredMedia(site.store, deck.split("/")[2], faces), 440_000);
  },
);

const longPairs = () => ({
  text: rowsOf(100, 2, 300, "字語").map((row) => row.join("\t")).join("\n"),
});
const idOf = (path) => path.split("/")[2];

for (const backend of Object.keys(BACKENDS)) {
  siteTest(
    `games count toward the site's quota, and one under way is finished (${backend})`,
    async (ann, site) => {
      const deck = idOf(await ann.create("/decks", longPairs()));
      const begun = await ann.deal({ mode: "custom", pairs: 3 });
      const deal = async () =>
        (await site.visitor().post("/games", { mode: "custom", deck, pairs: 100 })).status;
      const statuses = [];
      for (const _ of [1, 2, 3, 4]) {
        statuses.push(...await Promise.all(Array.from({ length: 12 }, deal)));
        site.clock.advance(10_000);
      }
      deepEqual([...new Set(statuses)].sort(), [303, 413]);
      equal((await begun.clear()).board("outcome"), "won");
      const size = await site.store.size();
      ok(size > 2 * MIB && size <= 3 * MIB, `${size} bytes`);
      await ann.create("/me/deletion");
    },
    { ...quotas({ site: 3 }), backend },
  );
}

siteTest("games count toward an address's quota", async (_, site) => {
  const ann = from(site, "192.0.2.1");
  const setup = { mode: "custom", deck: idOf(await ann.create("/decks", longPairs())), pairs: 100 };
  for (const _ of [1, 2, 3]) await ann.create("/games", setup);
  await refused(ann.post("/games", setup), 429, /its 1 MiB for today/);
}, quotas({ address: 1 }));

for (const whose of ["player", "site"]) {
  siteTest(
    `homework that copies another's sounds counts toward the ${whose}'s quota`,
    async (ann, site) => {
      const deck = await ann.create("/decks", { text: "a = b\nc = d" });
      await ann.create(`${deck}/pairs`, voice());
      const teacher = site.visitor();
      const set =
        () => (site.clock.advance(10_000), teacher.post("/assignments", { deck: idOf(deck) }));
      const first = await set();
      if (whose === "player") equal((await set()).status, 303);
      await refused(set(), 413, /1 MiB|no room/);
      await teacher.create(`${first.location}/deletion`);
      equal((await set()).status, 303);
    },
    quotas({ [whose]: 1 }),
  );
}

siteTest("decks that are sent at once meet a player's quota", async (ann) => {
  await ann.deal();
  const answers = await Promise.all([1, 2, 3, 4].map(() => ann.post("/decks", list())));
  deepEqual(answers.map(({ status }) => status).sort(), [303, 303, 413, 413]);
}, quotas({ player: 1 }));

siteTest("an upload that is cut short and sent again is charged once", async (ann, site) => {
  const files = await Promise.all([1, 2, 3, 4, 5, 6].map((n) => picture(n)));
  const send = (visitor) => visitor.post("/decks", upload(files, { press: "a".repeat(32) }));
  const held = (visitor) => bytesHeldBy(site.store, hashOf(visitor.cookies.get("player")));
  const [{ commit }, ben] = [site.backend, site.visitor()];
  for (const visitor of [ann, ben]) await visitor.deal();
  let left = 2;
  site.backend.commit = (...all) =>
    left-- > 0 ? commit.apply(site.backend, all) : Promise.reject("crash");
  equal((await send(ann)).status, 503);
  site.backend.commit = commit;
  for (const visitor of [ann, ben]) equal((await send(visitor)).status, 303);
  equal(await held(ann), await held(ben));
});
