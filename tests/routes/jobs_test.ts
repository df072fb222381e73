import { deepEqual, equal, ok } from "node:assert/strict";
import { JOB_TIMES, JOBS, Jobs } from "@/store/jobs.ts";
import { countOf } from "@/tests/support/pressed.ts";
import { wordList } from "@/tests/support/samples.ts";
import { openSite, siteTest, storeTest } from "@/tests/support/site.ts";
import { until } from "@/tests/support/until.ts";

/**
 * Lets so many more commits through, and never answers another, as if the process had been killed.
 * Returns a function that starts a new site on the same data, and waits for its jobs.
 */
function killAfter({ backend, clock }, commits) {
  const commit = backend.commit.bind(backend);
  backend.commit = (...change) => commits-- > 0 ? commit(...change) : new Promise(() => {});
  return async () => {
    backend.commit = commit;
    const site = await openSite({ backend, clock });
    await until(async () => await countOf(site, JOBS) === 0);
    return site;
  };
}

async function classOf(site, teacher, size) {
  const set = await teacher.create("/assignments", { deck: "letters", count: 4 });
  const join = (_, at) => site.visitor().deal({ name: `Pupil ${at}` }, `${set}/pupils`);
  return [set, await Array.fromAsync({ length: size }, join)];
}

async function hoard(visitor, count) {
  const decks = await Array.fromAsync(
    { length: count },
    () => visitor.create("/decks", { text: wordList(3) }),
  );
  const deal = (deck) => visitor.create("/games", { mode: "custom", deck: deck.split("/")[2] });
  return [...decks, ...await Array.fromAsync(decks, deal)];
}

storeTest(
  "a class whose closing is interrupted is closed after the restart",
  async (teacher, site) => {
    const [set, pupils] = await classOf(site, teacher, 6);
    const restart = killAfter(site, 4);
    await teacher.create(`${set}/close`);
    await using _again = await restart();
    for (const pupil of pupils) equal((await pupil.page()).phase, "over");
  },
);

storeTest(
  "a class whose deletion is interrupted is gone at once, and erased after the restart",
  async (teacher, site) => {
    const [set] = await classOf(site, teacher, 6);
    const restart = killAfter(site, 12);
    await teacher.create(`${set}/deletion`);
    equal((await teacher.get(set)).status, 404);
    ok(await countOf(site) > 0);
    await using again = await restart();
    equal(await countOf(again), 0);
  },
);

storeTest(
  "deleted data is never served again, and is erased after a restart",
  async (ann, site) => {
    const paths = [...await hoard(ann, 3), (await classOf(site, ann, 0))[0]];
    const oldCookie = site.visitor({ cookie: `player=${ann.cookies.get("player")}` });
    const restart = killAfter(site, 1);
    await ann.create("/me/deletion");
    for (const path of paths) equal((await oldCookie.get(path)).status, 404, path);
    deepEqual(JSON.parse((await oldCookie.get("/me/data.json")).text).decks, []);
    await using again = await restart();
    equal(await countOf(again), 0);
    for (const path of paths) equal((await again.visitor().get(path)).status, 404, path);
  },
);

siteTest(
  "a stored job is tried again if listing it or running it fails",
  async (_, site) => {
    const { store } = site;
    await store.change((draft) => draft.put(JOBS, ["erase", "ann"], true));
    store.list = () => (delete store.list, Promise.reject(Error()));
    let runs = 0;
    const erase = {
      run: () => ++runs > 1 ? Promise.resolve() : Promise.reject(Error()),
    };
    const usual = JOB_TIMES.retryMs;
    JOB_TIMES.retryMs = 1;
    await new Jobs({ store, closing: new AbortController().signal, log() {} }, { erase }).resume();
    await until(async () => !await store.has(JOBS, ["erase", "ann"]));
    JOB_TIMES.retryMs = usual;
    equal(runs, 2);
  },
);

siteTest("deleting ten times the data reads about ten times as much", async (_, site) => {
  const readsFor = async (count) => {
    const [visitor, get] = [site.visitor(), site.backend.get.bind(site.backend)];
    await hoard(visitor, count);
    let reads = 0;
    site.backend.get = (key) => (reads += Number(key[0] !== JOBS.name), get(key));
    await visitor.create("/me/deletion");
    await until(async () => await countOf(site, JOBS) === 0);
    delete site.backend.get;
    return reads;
  };
  const [few, many] = [await readsFor(4), await readsFor(40)];
  ok(many <= few * 10, `${many} against ${few}`);
});
