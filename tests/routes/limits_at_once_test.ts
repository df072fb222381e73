import { deepEqual } from "node:assert/strict";
import { germanList, makeClass } from "@/tests/support/classroom.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const idOf = (path) => path.split("/")[2];

/** Fills a limit but for some places, sends more requests than that at once, and counts the statuses. */
async function rush(before, atOnce, send) {
  for (let n = 0; n < before; n++) await send(n);
  const answers = await Promise.all(Array.from({ length: atOnce }, (_, n) => send(before + n)));
  const byStatus = Object.entries(Object.groupBy(answers, ({ status }) => status));
  return Object.fromEntries(byStatus.map(([status, { length }]) => [status, length]));
}

storeTest("of 30 who join a challenge of 91 at once, 9 get in", async (ann, site) => {
  const game = await ann.deal({ mode: "custom", pairs: 2 });
  await game.clear();
  const challenge = await ann.create(`${game.path}/challenges`);
  deepEqual(await rush(90, 30, () => site.visitor().post(challenge)), { 303: 9, 403: 21 });
});

storeTest("classes that are made at once meet a teacher's limit", async (ann) => {
  const make = (n) => ann.post("/classes", { title: `${n}`, members: "Mia" });
  deepEqual(await rush(98, 6, make), { 303: 2, 413: 4 });
});

siteTest("assignments that are set at once meet a class's limit", async (ann) => {
  const deck = idOf(await ann.create("/decks", { text: germanList(2) }));
  const { id } = await makeClass(ann, "Mia");
  const set = (n) => ann.post("/assignments", { deck, class: id, title: `${n}` });
  deepEqual(await rush(198, 6, set), { 303: 2, 413: 4 });
});

siteTest("decks that are begun or given at once meet the limit on learning", async (ann) => {
  const make = async (_, n) =>
    idOf(await ann.create("/decks", { text: germanList(2), title: `${n}` }));
  const decks = await Array.fromAsync({ length: 104 }, make);
  const { id } = await makeClass(ann, "Mia");
  deepEqual(await rush(98, 6, (n) => ann.post(`/learn/${decks[n]}`)), { 303: 2, 413: 4 });
  const give = (n) => ann.post(`/learn/${decks[n]}/classes`, { class: id });
  deepEqual(await rush(98, 6, give), { 303: 2, 413: 4 });
}, { site: { rateLimited: false } });
