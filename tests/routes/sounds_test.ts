import { deepEqual, equal, match, ok } from "node:assert/strict";
import { addPair, dealFrom, sound } from "@/tests/support/decks.ts";
import { picture } from "@/tests/support/pictures.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

async function tunes(visitor) {
  const deck = await visitor.create("/decks", { blank: "on" });
  for (const [number, back] of ["low", "middle", "high"].entries()) {
    await addPair(visitor, deck, { "front-sound": sound(number), back });
  }
  return deck;
}

storeTest(
  "a card tells its sound only while it shows, also after its deck is deleted",
  async (ann) => {
    const deck = await tunes(ann);
    const game = await dealFrom(ann, deck);
    await ann.create(`${deck}/deletion`);
    equal((await game.page()).one("[data-audio]"), null);
    const audible = (await game.show(...game.pairs[0])).all("button[data-card][data-audio]");
    const number = ["low", "middle", "high"].indexOf((await game.page()).says("#board .text"));
    const served = await ann.open(audible[0].attrs["data-audio"]);
    deepEqual([audible.length, served.headers.get("content-type")], [1, "audio/wav"]);
    deepEqual(await served.bytes(), await sound(number).bytes());
    await game.tick();
    equal((await game.miss(1)).all("[data-audio]").length, 1);
  },
);

siteTest("a game's sounds come ahead in sorted order, and it serves no others", async (ann) => {
  const game = await dealFrom(ann, await tunes(ann), { pairs: 2 });
  const listed = JSON.parse(
    (await ann.get((await game.page()).one("#game").attrs["data-sounds"])).text,
  );
  deepEqual([listed.length, listed], [2, listed.toSorted()]);
  const served = await Promise.all([1, 2, 3].map((number) => game.page(`/sounds/${number}`)));
  deepEqual(served.map(({ status }) => status).sort(), [200, 200, 404]);
});

siteTest("a part of a sound is served on request", async (ann) => {
  const address = (await ann.get(await tunes(ann))).one(".listen").attrs.href;
  const { size } = sound(0);
  const start = await ann.get(address, { range: "bytes=0-3" });
  deepEqual([start.status, start.text, start.headers.get("content-range")], [
    206,
    "RIFF",
    `bytes 0-3/${size}`,
  ]);
  equal((await ann.get(address, { range: `bytes=${size}-` })).status, 200);
});

storeTest("a sound of nearly 3 MiB is kept whole", async (ann) => {
  const bytes = new Uint8Array(3 * 2 ** 20);
  bytes.set(await sound(1, 20).bytes());
  const deck = await ann.create("/decks", { blank: "on" });
  await addPair(ann, deck, { "front-sound": new File([bytes], "long.wav") });
  const served = await ann.open((await ann.get(deck)).one(".listen").attrs.href);
  equal((await served.bytes()).toBase64(), bytes.toBase64());
});

siteTest("with no script a card's sound has a player", async (ann) => {
  const game = await dealFrom(ann, await tunes(ann));
  ok(!(await game.pick(game.pairs[0][0])).text.includes("<audio"));
  await game.pick(game.pairs[0][1]);
  match((await game.page()).text, /<noscript>.*<audio src="[^"]+\/sounds\/\d" controls/);
});

siteTest(
  "a listening game says one side in its language, and keeps its text at hand",
  async (ann) => {
    const fields = { text: "dog,Hund\ncat,Katze", "back-language": " DE_de ", listening: "back" };
    const deck = await ann.create("/decks", fields);
    const game = await dealFrom(ann, deck);
    const board = await game.show(...game.pairs[0]);
    equal(board.one("#game").attrs["data-listening"], "de-DE");
    const said = board.all("[data-say]").map(({ attrs }) => attrs["data-say"]);
    deepEqual([said, board.all(".heard [lang=de-DE]").length], [["de-DE"], 1]);
    await ann.create("/preferences", { subtitles: "on", aloud: "on" });
    const helped = await game.page();
    deepEqual([helped.one("[data-listening]"), helped.all("[data-say]").length], [null, 2]);
    match((await ann.post(deck, { "front-language": "elvish tongue" })).alert, /is no language/);
  },
);

siteTest("a picture's text shows below it, and its name does not", async (ann) => {
  const deck = await ann.create("/decks", { blank: "on" });
  await addPair(ann, deck, { "front-picture": await picture(1), front: "Oma", back: "Grandma" });
  await addPair(ann, deck, { "front-picture": await picture(2, "Rex.jpg"), back: "dog" });
  const end = await (await dealFrom(ann, deck)).clear();
  deepEqual(end.all("#board .text").map(({ text }) => text).sort(), ["Grandma", "Oma", "dog"]);
  deepEqual([end.all("#board [data-picture]").length, end.all("[data-face=Rex]").length], [2, 1]);
  equal((await ann.get(`${deck}/print`)).says(".captioned"), "Oma");
});

storeTest("sounds are in their maker's download, and go with their deletion", async (ann, site) => {
  const game = await dealFrom(ann, await tunes(ann));
  const [deck] = JSON.parse((await ann.get("/me/data.json")).text).decks;
  equal(deck.sounds[0].base64, (await sound(0).bytes()).toBase64());
  await ann.create("/me/deletion");
  deepEqual(await site.backend.list(["sounds"], { limit: 10 }), []);
  equal((await game.page("/sounds/1")).status, 404);
});
