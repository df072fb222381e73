import { deepEqual, equal, match, ok } from "node:assert/strict";
import { resultsOf } from "@/tests/support/classroom.ts";
import { textsOf } from "@/tests/support/decks.ts";
import { fixtureTest } from "@/tests/support/fixtures.ts";
import { KINDS } from "@/tests/support/kinds.ts";
import { BACKENDS } from "@/tests/support/site.ts";

const test = (name, body) => fixtureTest(2, Object.keys(BACKENDS), name, body);

test("a database of format 2 has a readable record of every kind", async (site) => {
  const added =
    "cards class-index classes first-device-out learning learning-index removed-rounds replaced-keys"
      .split(
        " ",
      );
  for (const kind of KINDS.filter(({ name }) => !added.includes(name))) {
    ok((await site.store.list(kind, [])).length > 0, kind.name);
  }
});

test(
  "the decks of format 2 open with their media, and their list is read again",
  async (_, player, made) => {
    await player.create(made.words, { front: 2, back: 1 });
    const texts = await textsOf(player, made.words);
    deepEqual([texts.length, texts[0]], [1500, ["WORD 0A", "word 0a"]]);
    const page = await player.get(made.pictures);
    const media = [page.one(".photos img").attrs.src, page.one(".listen").attrs.href];
    const served = await Promise.all(media.map((address) => player.get(address)));
    deepEqual(served.map(({ headers }) => headers.get("content-type")), [
      "image/webp",
      "audio/wav",
    ]);
  },
);

test("a class of format 2 goes on, and its teacher signs in by her key", async (site, _, made) => {
  const [teacher, pupil] = [site.visitor(), site.visitor({ cookie: made.cookies.pupil })];
  await teacher.create("/me/sign-in", { key: made.key });
  equal(
    (await teacher.get(`/join?code=${(await teacher.get(made.homework)).says("[data-code]")}`))
      .location,
    made.homework,
  );
  await (await pupil.deal({}, `${made.homework}/rounds`)).clear();
  const [{ name, state, found }] = (await resultsOf(teacher, made.homework)).pupils;
  deepEqual([name, state, found], ["Mia", "finished", 4]);
});

test("the journey and the challenges of format 2 go on", async (site, player, made) => {
  ok(Number((await player.get("/journey")).one('[data-level="1"]').attrs["data-stars"]) > 0);
  equal((await (await player.deal({ level: 2 }, "/journey")).page()).status, 200);
  await (await site.visitor().deal({ name: "Leo" }, made.challenge)).clear();
  match((await player.get(made.challenge)).text, /Leo/);
});
