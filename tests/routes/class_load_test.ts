import { deepEqual, equal, match, ok } from "node:assert/strict";
import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { removeAlias } from "@/features/decks/deck_aliases.ts";
import { dayOf } from "@/lib/days.ts";
import { counted } from "@/tests/support/counted.ts";
import { dealFrom } from "@/tests/support/decks.ts";
import { formOf } from "@/tests/support/heavy.ts";
import { addResults } from "@/tests/support/results.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const importsIn = ({ text }) => [...text.matchAll(/@import url\("(.*?)"\)/g)].map(([, url]) => url);

async function photoDeck(owner, count) {
  const raw = { width: 100, height: 100, channels: 3 };
  const photo = () => sharp(randomBytes(30_000), { raw }).png().toBuffer();
  return owner.create(
    "/decks",
    formOf("pictures", ...await Array.fromAsync({ length: count }, photo)),
  );
}

storeTest(
  "a class's pictures are read once, and have the same addresses in every game",
  async (teacher, site) => {
    const deck = await photoDeck(teacher, 12);
    const { reads } = counted(site.backend);
    const sheets = await Promise.all(Array.from({ length: 60 }, async () => {
      const game = await dealFrom(site.visitor(), deck, { pairs: 12 });
      const imports = importsIn(await game.page("/faces.css"));
      for (const url of imports) equal((await game.visitor.open(url)).status, 200);
      return imports.join();
    }));
    deepEqual([new Set(sheets).size, reads("pictures")], [1, 12]);
    const { text, headers } = await teacher.get(sheets[0].split(",")[0]);
    match(text, /^\[data-picture="1"\]\{background-image:url\("data:image\/webp/);
    match(headers.get("cache-control"), /^private, .*immutable/);
  },
);

siteTest(
  "a picture's address gives away neither its deck nor another picture",
  async (ann, site) => {
    const deck = await photoDeck(ann, 12);
    const game = await dealFrom(ann, deck, { pairs: 8 });
    const [first, ...others] = importsIn(await game.page("/faces.css"));
    ok(others.length === 7 && !first.includes(deck.split("/")[2]));
    equal((await ann.get(first.replace(/-\d+-/, others[0].match(/-\d+-/)[0]))).status, 404);
    await ann.create(`${deck}/deletion`);
    equal((await ann.get(first)).status, 200);
    await removeAlias(site.store, deck.split("/")[2]);
    equal((await ann.get(first)).status, 404);
    equal((await game.page("/faces.css")).text.match(/data:image\/webp/g).length, 8);
  },
);

storeTest("everyone sees their rank among 10,000, for one count of the day", async (ann, site) => {
  await addResults(site.store, dayOf(site.clock.now()), 10_000);
  const ben = site.visitor();
  const rankOf = async (player) =>
    (await player.get("/daily")).all(".ranking tbody tr").at(-1).text;
  await (await ann.deal({ name: "Ann" }, "/daily")).clear();
  const { reads } = counted(site.backend);
  for (const row of await Promise.all(Array.from({ length: 60 }, () => rankOf(ann)))) {
    match(row, /^10,?001Ann/);
  }
  ok(reads("daily-results") <= 10_001 + 60 * 51, `${reads("daily-results")} reads`);
  const slower = await ben.deal({ name: "Ben" }, "/daily");
  await slower.miss();
  await slower.tick();
  await slower.clear();
  match(await rankOf(ben), /^10,?002Ben/);
});
