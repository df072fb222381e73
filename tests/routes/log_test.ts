import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { makeClass, signIn } from "@/tests/support/classroom.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

siteTest("the log of requests has patterns, and nothing that a visitor sent", async (ann, site) => {
  const game = await ann.deal({ names: "Ann" });
  await game.pick(0);
  await ann.get("/me/links/a-secret?code=another");
  await ann.get("/Ann");
  await ann.post(`${game.path}/flips`, {}, { origin: "https://elsewhere.example" });
  const lines = site.logged.map((line) => JSON.parse(line));
  deepEqual(lines.map(({ method, route, status }) => `${method} ${route} ${status}`), [
    "POST /games 303",
    "POST /games/:id/flips 200",
    "GET /me/links/:id 404",
    "GET * 404",
    "POST /games/:id/flips 403",
  ]);
  for (const line of lines) {
    deepEqual(Object.keys(line), ["time", "method", "route", "status", "ms"]);
  }
}, { site: { logsRequests: true } });

siteTest(
  "a failure of the store names its cause and its record, but no pupil's card",
  async (ann, site) => {
    const game = await ann.deal();
    const { members: { Mia } } = await makeClass(ann, "Mia");
    const pupil = await signIn(site.visitor(), Mia);
    site.backend.commit = () => Promise.reject(new Error("the disk is full"));
    await game.pick(0);
    site.backend.get = () => Promise.reject(new Error("the disk is gone"));
    await pupil.get("/");
    deepEqual(site.logged, [
      `The store failed: the disk is full (games/${game.id})`,
      "The store failed: the disk is gone (cards)",
    ]);
  },
);

storeTest("a spoilt record is named in the log, and breaks no other page", async (ann, site) => {
  const [sound, spoilt] = [
    await ann.deal({ mode: "custom", pairs: 2 }),
    await ann.deal({}, "/daily"),
  ];
  await sound.pick(0);
  const [{ key: profile }] = await site.backend.list(["profiles"], { limit: 1 });
  const content = { text: '{"format":1,"value":{"name":"Ann', expires: 9e12 };
  await site.backend.commit([], [profile, ["games", spoilt.id]].map((key) => ({ key, content })));
  for (const path of ["/", "/me", "/daily", "/me/data.json"]) {
    equal((await ann.get(path)).status, 200);
  }
  equal((await spoilt.page()).status, 404);
  await sound.pick(sound.pairs.find((pair) => !pair.includes(0))[0]);
  await sound.tick();
  equal((await sound.clear()).board("outcome"), "won");
  match(site.logged.join(), new RegExp(`The record games/${spoilt.id} is damaged`));
  doesNotMatch(site.logged.join(), /Ann/);
});
